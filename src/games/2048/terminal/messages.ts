import { catalogue } from '#core/language';

export const messages = catalogue({
  en: {
    score: 'Score',
    best: 'Best',
    bestMarked: 'Best with help',
    moves: 'Moves',
    goal: (target: number) => `Join the tiles to make ${target}.`,
    review: (id: string) => `See where it went wrong: slideclimb 2048 review ${id}`,
    keys: {
      move: 'move',
      hint: 'hint',
      always: 'hints on',
      notAlways: 'hints off',
      watch: 'watch',
      stop: 'stop',
    },
    thinking: 'Thinking…',
    exact: 'exact',
    estimate: 'estimate',
    advice: (direction: string) => `Best move: ${direction}. The figures are points still to come.`,
    watching: 'The engine is playing. Any move key takes over.',
    weakerEngine: (cause: string) =>
      `The network can't be used, so hints come from the general search. ${cause}`,
    noEngine: (cause: string) => `The engine can't help now. ${cause}`,
    howToPlay: (target: number) => [
      'Slide all the tiles with the arrows, WASD or hjkl. Two equal tiles merge into their sum, ' +
        `and a new tile appears after every move. Make ${target} to win, and go on until no move is left.`,
      '',
      'Every move is saved: slideclimb games lists your games. ' +
        'Games with undo or hints have their own best score.',
    ],
  },
  zh: {
    score: '得分',
    best: '最高',
    bestMarked: '最高（有辅助）',
    moves: '步数',
    goal: (target) => `合并方块，拼出 ${target}。`,
    review: (id) => `看看输在哪里：slideclimb 2048 review ${id}`,
    keys: {
      move: '移动',
      hint: '提示',
      always: '常开提示',
      notAlways: '关闭提示',
      watch: '观战',
      stop: '停止',
    },
    thinking: '思考中…',
    exact: '精确值',
    estimate: '估计值',
    advice: (direction) => `最佳走法：${direction}。数字是之后还能得到的分数。`,
    watching: '引擎正在下。按任意方向键即可接手。',
    weakerEngine: (cause) => `无法使用神经网络，提示改由通用搜索给出。${cause}`,
    noEngine: (cause) => `引擎暂时不可用。${cause}`,
    howToPlay: (target) => [
      '用方向键、WASD 或 hjkl 滑动所有方块。两个相同的方块合并成它们的和，每走一步会出现一个新方块。' +
        `拼出 ${target} 即获胜，之后可以一直玩到无路可走。`,
      '',
      '每一步都会保存，用 slideclimb games 查看全部对局。用过撤销或提示的对局单独计最高分。',
    ],
  },
});
