import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    paper: 'Paper',
    ink: 'Ink',
    colour: 'Colour',
    inkSaving: 'Ink-saving',
    size: 'Poster size',
    onePage: 'One page',

    print: (sheets: number) => (sheets === 1 ? 'Print 1 sheet' : `Print ${sheets} sheets`),
    saveSvg: 'Save as SVG',
    howToPlay: 'How to play',
    sheet: (row: number, column: number) =>
      `Row ${row}, column ${column}. Cut along the dashes, and join the sheets edge to edge.`,
  },
  zh: {
    paper: '纸张',
    ink: '墨色',
    colour: '彩色',
    inkSaving: '省墨',
    size: '海报大小',
    onePage: '单页',

    print: (sheets) => `打印 ${sheets} 张`,
    saveSvg: '保存为 SVG',
    howToPlay: '玩法',
    sheet: (row, column) => `第 ${row} 行，第 ${column} 列。沿虚线剪下，再把各张对边拼好。`,
  },
});
