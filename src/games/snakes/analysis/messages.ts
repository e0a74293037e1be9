import { catalogue, counted } from '#core/language';

export type TimeUnit = 'second' | 'minute' | 'hour' | 'day' | 'year';

const CHINESE_UNITS = { second: '秒', minute: '分钟', hour: '小时', day: '天', year: '年' };

export const messages = catalogue({
  en: {
    list: (items: readonly string[]) => new Intl.ListFormat('en-GB').format(items),
    more: (count: number) => `${count} more`,
    duration: (amount: string, unit: TimeUnit) => `${amount} ${unit}${amount === '1' ? '' : 's'}`,
    game: (players: number) => (players === 1 ? 'A game alone' : `A game for ${players} players`),
    takes: (game: string, time: string) => `${game} takes about ${time}.`,
    takesWithTail: (game: string, time: string, long: string) =>
      `${game} takes about ${time}; 1 game in 10 takes over ${long}.`,
    averageTurns: (turns: string, seconds: string) =>
      `That is ${turns} turns in all on average, at ${seconds} seconds a turn.`,
    fixedTurns: (turns: number) => `Nothing is left to chance: it takes ${counted(turns, 'turn')}.`,
    halfEnd: (time: string) => `Half of all games are over within ${time}.`,
    mayNotEnd: (share: string) => `${share} of games never end, so there is no average length.`,
    neverEnds: 'Nobody ever wins.',
    outOfReach: 'The game is too long for its length to be worked out.',
    seats: (first: string, last: string) =>
      `The first player wins ${first} of games, and the last ${last}.`,
    winner: (seat: number) => `Player ${seat} always wins.`,
    simulated: (games: number, margin: string) =>
      `With bumping these figures are simulated, from ${counted(games, 'game')}: ` +
      `each chance is good to ±${margin} (95% interval).`,
    shortest: (count: number, rolls: string) =>
      `The shortest game alone takes ${counted(count, 'roll')}: ${rolls}.`,
    noFraction: 'The exact fraction is too long to work out.',
    blocked: (furthest: number, snakes: string) =>
      `The finish can't be reached: no token gets past square ${furthest}, ` +
      `because it can land beyond that only on a snake (${snakes}).`,
    stranded: (furthest: number) =>
      `The finish can't be reached: with these dice and rules no token gets past square ${furthest}.`,
    trap: (count: number, squares: string, share: string | undefined) =>
      `A token that stops on ${count === 1 ? 'square' : 'any of squares'} ${squares} is trapped: ` +
      `no rolls lead from there to the finish.${share ? ` Alone, that happens in ${share} of games.` : ''}`,
    loop: (squares: string) =>
      `With the cycling die, a token alone never finishes: it repeats ${squares} for ever.`,
    same: 'That makes no difference to the length.',
    longer: (time: string, share: string) => `That makes a game about ${time} longer (+${share}).`,
    shorter: (time: string, share: string) =>
      `That makes a game about ${time} shorter (−${share}).`,
    breaks: 'With that, a game may never end.',
    mends: (time: string) => `With that, every game ends, in about ${time}.`,
    incomparable: 'A game has no average length either way.',
  },
  zh: {
    list: (items) => items.join('、'),
    more: (count) => `另外 ${count} 处`,
    duration: (amount, unit) => `${amount} ${CHINESE_UNITS[unit]}`,
    game: (players) => (players === 1 ? '一个人玩一局' : `${players} 个人玩一局`),
    takes: (game, time) => `${game}大约要 ${time}。`,
    takesWithTail: (game, time, long) => `${game}大约要 ${time}；每 10 局有 1 局超过 ${long}。`,
    averageTurns: (turns, seconds) => `平均共 ${turns} 回合，按每回合 ${seconds} 秒计算。`,
    fixedTurns: (turns) => `结果没有随机性：正好 ${turns} 回合。`,
    halfEnd: (time) => `一半的对局在 ${time}内结束。`,
    mayNotEnd: (share) => `${share} 的对局永远不会结束，所以没有平均时长。`,
    neverEnds: '永远没有人获胜。',
    outOfReach: '对局太长，算不出时长。',
    seats: (first, last) => `第一个走的人胜率为 ${first}，最后走的人为 ${last}。`,
    winner: (seat) => `玩家 ${seat} 必胜。`,
    simulated: (games, margin) =>
      `有撞子规则时，这些数字来自 ${games} 局模拟：各胜率的误差在 ±${margin} 以内（95% 置信区间）。`,
    shortest: (count, rolls) => `一个人最少掷 ${count} 次就能到终点：${rolls}。`,
    noFraction: '精确分数太长，算不出来。',
    blocked: (furthest, snakes) =>
      `无法到达终点：棋子过不了第 ${furthest} 格，因为再往前只能落在蛇头上（${snakes}）。`,
    stranded: (furthest) => `无法到达终点：用这种骰子和规则，棋子过不了第 ${furthest} 格。`,
    trap: (_count, squares, share) =>
      `停在第 ${squares} 格的棋子会被困住：从那里怎么掷都到不了终点。` +
      (share ? `一个人玩时，${share} 的对局会这样。` : ''),
    loop: (squares) => `用循环骰子一个人玩永远到不了终点：棋子会一直重复 ${squares}。`,
    same: '这对时长没有影响。',
    longer: (time, share) => `这会让一局延长约 ${time}（+${share}）。`,
    shorter: (time, share) => `这会让一局缩短约 ${time}（−${share}）。`,
    breaks: '这样对局可能永远不会结束。',
    mends: (time) => `这样每局都能结束，大约要 ${time}。`,
    incomparable: '两种情况下都没有平均时长。',
  },
});
