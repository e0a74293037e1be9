import { catalogue } from '#core/language';

export const APP_NAME = 'Slide & Climb';

export const messages = catalogue({
  en: {
    home: `${APP_NAME} home`,
    menu: 'Menu',
    games: 'Your games',
    settings: 'Settings',
    close: 'Close',
    dismiss: 'Dismiss',
    undo: 'Undo',
    redo: 'Redo',
    newGame: 'New game',
    replay: 'Replay',
    copied: 'Copied.',
    notCopied: 'The browser would not copy it. Select the text and copy it yourself.',
    notLoaded: "This part of the app couldn't be loaded. Check the connection, then reload.",
    failed: (cause: string) => `Something went wrong: ${cause}`,
    marks: { undo: 'Used undo', hint: 'Used hints', practice: 'Practice', imported: 'Imported' },
  },
  zh: {
    home: `${APP_NAME} 首页`,
    menu: '菜单',
    games: '我的对局',
    settings: '设置',
    close: '关闭',
    dismiss: '知道了',
    undo: '撤销',
    redo: '重做',
    newGame: '新游戏',
    replay: '回放',
    copied: '已复制。',
    notCopied: '浏览器不允许复制，请选中文字后手动复制。',
    notLoaded: '这部分内容加载失败。请检查网络后刷新。',
    failed: (cause) => `出错了：${cause}`,
    marks: { undo: '用过撤销', hint: '用过提示', practice: '练习', imported: '导入' },
  },
});
