import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    rules: [
      'Each move slides all the tiles toward one wall. Two equal tiles that meet merge into their sum, and you score that much. Then a new 2 or 4 appears.',
      'Make the target tile to win, and keep going if you like. The game ends when nothing can move.',
      'A good habit: keep your largest tile in one corner.',
    ],
    keys: [
      ['Move', 'Swipe, drag, arrows, WASD or HJKL'],
      ['Undo', 'U'],
      ['Redo', 'R'],
      ['Hint', 'I'],
      ['Watch', 'P'],
    ],
    fairness:
      'Undo never changes the tiles to come. Games that use undo or hints have their own best score.',
  },
  zh: {
    rules: [
      '每走一步，所有方块都滑向同一侧。两个相同的方块相遇就合并成它们的和，并计入得分；随后出现一个新的 2 或 4。',
      '合成目标方块即获胜，之后还可以继续。无法再移动时游戏结束。',
      '小窍门：把最大的方块留在一个角上。',
    ],
    keys: [
      ['移动', '滑动、拖动、方向键、WASD 或 HJKL'],
      ['撤销', 'U'],
      ['重做', 'R'],
      ['提示', 'I'],
      ['观战', 'P'],
    ],
    fairness: '撤销不会改变之后出现的方块。用过撤销或提示的对局单独记录最高分。',
  },
});
