import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    myBoard: 'My board',
    notKept: "The browser won't store this board. Share it as a link or a file to keep it.",
    play: 'Play',
    show: 'Show',
    tabs: { edit: 'Edit', rules: 'Rules', figures: 'Analysis' },
    dialogs: {
      shelf: 'Boards',
      generate: 'Generate',
      read: 'Import',
      print: 'Print',
      share: 'Share',
    },
    linkToPlay: 'Link to play it',
    linkToEdit: 'Link to edit or print it',
    saveFile: 'Save as a board file',
    undone: 'The last edit was undone.',
    redone: 'The edit was made again.',
  },
  zh: {
    myBoard: '我的棋盘',
    notKept: '浏览器无法保存这个棋盘。请用链接或文件把它留下来。',
    play: '开始玩',
    show: '显示',
    tabs: { edit: '编辑', rules: '规则', figures: '分析' },
    dialogs: { shelf: '棋盘', generate: '生成', read: '导入', print: '打印', share: '分享' },
    linkToPlay: '用来玩的链接',
    linkToEdit: '用来编辑或打印的链接',
    saveFile: '保存为棋盘文件',
    undone: '已撤销上一次修改。',
    redone: '已重做修改。',
  },
});
