import { catalogue, counted } from '../../../core/language.ts';

export const messages = catalogue({
  en: {
    score: 'Score',
    best: 'Best',
    bestMarked: 'Best with help',
    moves: 'Moves',
    directions: { up: 'up', down: 'down', left: 'left', right: 'right' },
    goal: (target: number) => `Join the tiles to make ${target}.`,
    slid: (direction: string, gained: number) =>
      `Slid ${direction}${gained ? `: +${gained}` : '.'}`,
    blocked: (direction: string) => `Nothing can slide ${direction}.`,
    won: (target: number) => `You made ${target} and won! Keep going.`,
    hasWon: (target: number) => `Made ${target}: won.`,
    over: (score: number) => `No move is left: ${counted(score, 'point')}.`,
    review: (id: string) => `See where it went wrong: slideclimb 2048 review ${id}`,
    keys: { move: 'move' },
    howToPlay: (target: number) => [
      `Slide all the tiles with the arrows, WASD or hjkl. Two equal tiles merge into their sum, and a new tile appears after every move. Make ${target} to win, and go on until no move is left.`,
      '',
      'Every move is saved: slideclimb games lists your games. Games with undo or hints have their own best score.',
    ],
  },
  zh: {
    score: '得分',
    best: '最高',
    bestMarked: '最高（有辅助）',
    moves: '步数',
    directions: { up: '上', down: '下', left: '左', right: '右' },
    goal: (target) => `合并方块，拼出 ${target}。`,
    slid: (direction, gained) => `向${direction}滑动${gained ? `：+${gained}` : '。'}`,
    blocked: (direction) => `没有方块可以向${direction}滑动。`,
    won: (target) => `拼出了 ${target}，你赢了！可以继续玩。`,
    hasWon: (target) => `已拼出 ${target}，获胜。`,
    over: (score) => `无路可走了：${score} 分。`,
    review: (id) => `看看输在哪里：slideclimb 2048 review ${id}`,
    keys: { move: '移动' },
    howToPlay: (target) => [
      `用方向键、WASD 或 hjkl 滑动所有方块。两个相同的方块合并成它们的和，每走一步会出现一个新方块。拼出 ${target} 即获胜，之后可以一直玩到无路可走。`,
      '',
      '每一步都会保存，用 slideclimb games 查看全部对局。用过撤销或提示的对局单独计最高分。',
    ],
  },
});
