import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    code: 'Position code',
    tile: 'Tile to place',
    empty: 'Empty',
    cell: (row: number, column: number, content: string) =>
      `Row ${row}, column ${column}: ${content}`,
    instructions: 'Choose a tile, then tap cells. Or paste a code.',
    ready: 'A game from here is marked as practice.',
    stuck: 'No move is possible from this position.',
    clear: 'Clear',
    play: 'Play from here',
  },
  zh: {
    code: '局面代码',
    tile: '要放置的方块',
    empty: '空',
    cell: (row, column, content) => `第 ${row} 行第 ${column} 列：${content}`,
    instructions: '先选方块，再点格子。也可以粘贴代码。',
    ready: '从这里开始的对局会标记为练习。',
    stuck: '这个局面已经无路可走。',
    clear: '清空',
    play: '从这里开始玩',
  },
});
