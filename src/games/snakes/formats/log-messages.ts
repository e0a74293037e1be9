import { catalogue, counted } from '#core/language';

export const logMessages = catalogue({
  en: {
    player: (seat: number) => `Player ${seat}`,
    computer: (seat: number) => `Computer ${seat}`,
    greeting: (square: number) => `Welcome to Snakes & Ladders! Reach square ${square} to win.`,
    numbered: (roll: number, text: string) => `Roll ${roll}: ${text}`,
    sentence: (clauses: readonly string[]) => `${new Intl.ListFormat('en-GB').format(clauses)}.`,
    space: ' ',
    rolled: (name: string, dice: string) => `${name} rolls ${dice}`,
    moved: (to: number) => `moves to ${to}`,
    bounced: (to: number) => `bounces back to ${to}`,
    ladder: (to: number) => `climbs a ladder to ${to}`,
    snake: (to: number) => `slides down a snake to ${to}`,
    refused: { overshoot: 'stays put: too far', enter: "can't get on the board yet" },
    third: (to: number) => `goes back to ${to === 0 ? 'the start' : to}: the third in a row`,
    bumped: (name: string) => `${name} is bumped back to the start.`,
    again: 'Roll again!',
    label: (square: number, text: string) => `Square ${square}: ${text}`,
    won: (name: string, rolls: number) =>
      `Congratulations! ${name} wins after ${counted(rolls, 'roll')}.`,
    endless: 'This game can never end: no token can reach the last square any more.',
    repeats: 'This game can never end: the same moves repeat for ever.',
  },
  zh: {
    player: (seat) => `玩家 ${seat}`,
    computer: (seat) => `电脑 ${seat}`,
    greeting: (square) => `欢迎来玩蛇梯棋！走到第 ${square} 格就获胜。`,
    numbered: (roll, text) => `第${roll}步: ${text}`,
    sentence: (clauses) => `${clauses.join('，')}。`,
    space: '',
    rolled: (name, dice) => `${name} 掷出 ${dice}`,
    moved: (to) => `走到 ${to}`,
    bounced: (to) => `从终点折返到 ${to}`,
    ladder: (to) => `爬梯子到 ${to}`,
    snake: (to) => `顺着蛇滑到 ${to}`,
    refused: { overshoot: '点数太大，原地不动', enter: '还不能进入棋盘' },
    third: (to) => `连续第三次，退回${to === 0 ? '起点' : ` ${to}`}`,
    bumped: (name) => `${name} 被撞回起点。`,
    again: '再掷一次！',
    label: (square, text) => `第 ${square} 格：${text}`,
    won: (name, rolls) => `恭喜！${name} 获胜，本局共掷了 ${rolls} 次。`,
    endless: '这局永远不会结束：已经没有棋子能到达终点。',
    repeats: '这局永远不会结束：同样的走法会一直重复。',
  },
});

/** The one-player log in Chinese keeps the format of the blog post that it comes from. */
export const chineseSolo = {
  moved: (dice: string, square: number, won: boolean) =>
    `骰子: ${dice}, 走到 ${square}${won ? '.' : ''}`,
  overshoot: (dice: string) => `骰子: ${dice}, 太大, 不走`,
  enter: (dice: string) => `骰子: ${dice}, 不能入场, 不走`,
};
