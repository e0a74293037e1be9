import { inputErrors } from '#core/input-error';
import { catalogue, counted } from '#core/language';

const whole = (number: number): string => Math.round(number).toLocaleString('en');

export function points(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 2 : 0 });
}

export const refuse = inputErrors({
  en: {
    'several-games': (count: number) =>
      `This file holds ${count} games. Import it, then review one by the id that "games" lists.`,
  },
  zh: {
    'several-games': (count) =>
      `文件里有 ${count} 局。请先导入，再按 games 列出的编号复盘其中一局。`,
  },
});

export const messages = catalogue({
  en: {
    best: (direction: string) => `Best: ${direction}`,
    noMove: 'No move is left.',
    reviewing: (accuracy: number) => `Reviewing; accuracy so far ${accuracy.toFixed(0)}`,
    reviewed: (accuracy: number, moves: number, score: number) =>
      `Accuracy ${accuracy.toFixed(1)}, over ${counted(moves, 'move')} and ${counted(score, 'point')}.`,
    retry: (command: string) => `Try it again: ${command}`,
    playing: (done: number, games: number, mean: number) =>
      `${done} of ${games} games, mean ${whole(mean)}`,
    meanScore: (mean: number, games: number) =>
      `Mean score ${whole(mean)} in ${counted(games, 'game')}.`,
    interval: (low: number, high: number) => `Its 95% interval is ${whole(low)} to ${whole(high)}.`,
    tile: 'Tile',
    reached: 'Reached',
    speed: (speed: number, threads: number) =>
      `${whole(speed)} moves a second on ${counted(threads, 'thread')}.`,
    solving: (size: string) => `Solving ${size}`,
    solved: (size: string, states: number) =>
      `${size} has ${counted(states, 'position')}. With perfect play:`,
    expectedScore: (score: string) => `  playing for points, the expected score is ${score};`,
    winChance: (target: number, chance: string) =>
      `  playing for ${target}, the chance of making it is ${chance}.`,
    cacheUnused: (path: string, cause: string) => `Not using ${path}. ${cause}`,
    notCached: (cause: string) => `The solution could not be kept for next time. ${cause}`,
    starting: (path: string) => `Training a new network in ${path}. Ctrl-C saves and stops.`,
    resuming: (path: string, moves: number) => `Resuming ${path} after ${counted(moves, 'move')}.`,
    training: (moves: number, speed: number, length: number) =>
      `${whole(moves)} moves, ${whole(speed)} a second; test games last ${whole(length)} moves`,
    saved: (path: string, moves: number) => `${path} holds ${counted(moves, 'move')} of training.`,
    packing: 'Packing the network',
    packed: (path: string) => `Wrote ${path}. Play with it by --network.`,
  },
  zh: {
    best: (direction) => `最佳：${direction}`,
    noMove: '已无路可走。',
    reviewing: (accuracy) => `正在复盘，目前准确率 ${accuracy.toFixed(0)}`,
    reviewed: (accuracy, moves, score) =>
      `准确率 ${accuracy.toFixed(1)}，共 ${whole(moves)} 步，${whole(score)} 分。`,
    retry: (command) => `再试一次：${command}`,
    playing: (done, games, mean) => `已完成 ${done}/${games} 局，平均 ${whole(mean)} 分`,
    meanScore: (mean, games) => `${games} 局平均得分 ${whole(mean)}。`,
    interval: (low, high) => `95% 置信区间为 ${whole(low)} 到 ${whole(high)}。`,
    tile: '方块',
    reached: '达成率',
    speed: (speed, threads) => `${threads} 个线程，每秒 ${whole(speed)} 步。`,
    solving: (size) => `正在求解 ${size}`,
    solved: (size, states) => `${size} 共有 ${whole(states)} 个局面。完美走法下：`,
    expectedScore: (score) => `  以得分为目标，期望得分是 ${score}；`,
    winChance: (target, chance) => `  以 ${target} 为目标，合成它的概率是 ${chance}。`,
    cacheUnused: (path, cause) => `未使用 ${path}。${cause}`,
    notCached: (cause) => `求解结果未能保存。${cause}`,
    starting: (path) => `正在 ${path} 中训练新网络。按 Ctrl-C 保存并停止。`,
    resuming: (path, moves) => `从 ${path} 继续，已训练 ${whole(moves)} 步。`,
    training: (moves, speed, length) =>
      `已训练 ${whole(moves)} 步，每秒 ${whole(speed)} 步；测试对局平均 ${whole(length)} 步`,
    saved: (path, moves) => `${path} 已保存 ${whole(moves)} 步的训练。`,
    packing: '正在打包网络',
    packed: (path) => `已写入 ${path}。可用 --network 使用它。`,
  },
});
