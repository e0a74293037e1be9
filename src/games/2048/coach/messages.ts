import type { Method } from '#2048/engine/advisor';
import { catalogue, counted } from '#core/language';
import type { Judgement } from './result.ts';

export const gradeNames = catalogue<Readonly<Record<Judgement['grade'], string>>>({
  en: {
    best: 'Best',
    good: 'Good',
    inaccuracy: 'Inaccuracy',
    mistake: 'Mistake',
    blunder: 'Blunder',
    forced: 'Forced',
  },
  zh: {
    best: '最佳',
    good: '不错',
    inaccuracy: '欠准',
    mistake: '失误',
    blunder: '严重失误',
    forced: '唯一走法',
  },
});

/** Whether values are exact or estimated, and by what. */
export const methodNotes = catalogue<Readonly<Record<Method, string>>>({
  en: {
    exact: 'Values are exact: the points to expect with perfect play.',
    network: 'Values are estimates by the learned engine: the points that it would still make.',
    general: 'Values are rough estimates by the general search.',
  },
  zh: {
    exact: '数值是精确的：完美走法下的期望得分。',
    network: '数值是学习型引擎的估计：它接着玩还能得到的分数。',
    general: '数值是通用搜索的粗略估计。',
  },
});

/** A move's name, and a figure for it. */
export interface Side {
  readonly move: string;
  readonly figure: string;
}

export const messages = catalogue({
  en: {
    risk: (within: number, played: Side, safer: Side) =>
      `The chance of dying ${within === 1 ? 'at once' : `within ${counted(within, 'move')}`} ` +
      `was ${played.figure} after ${played.move}, and ${safer.figure} after ${safer.move}.`,
    calculatedRisk: 'The risk was worth taking: the safer move would have scored less on average.',
    leavesCorner: (played: string, best: string, tile: number) =>
      `${played} takes the ${tile} out of its corner; ${best} keeps it in one.`,
    cornerBlocked: (chance: string) => `The chance of a new tile landing there is ${chance}.`,
    forcedFromCorner: (tile: number, played: Side, best: Side) =>
      `The chance that the next move must take the ${tile} out of its corner ` +
      `is ${played.figure} after ${played.move}, and ${best.figure} after ${best.move}.`,
    missedMerge: (played: string, best: string, tile: number) =>
      `${best} merges two ${tile / 2}s into ${tile}; ${played} pulls them apart.`,
    brokenChain: (played: string, best: string, tile: number, next: number) =>
      `${played} parts the ${tile} from the ${next}; ${best} keeps them side by side.`,
    trappedTile: (played: string, tile: number) =>
      `${played} shuts a small tile, the ${tile}, in among much larger ones.`,
    room: (played: Side, best: Side) =>
      `${best.move} leaves ${best.figure} cells empty, and ${played.move} only ${played.figure}.`,
    pairs: (played: Side, best: Side) =>
      `${best.move} lines up more pairs to merge: ${best.figure}, ` +
      `against ${played.figure} after ${played.move}.`,
    value: (exact: boolean, played: Side, best: Side, share: string) =>
      `${exact ? 'The' : 'The estimated'} points still to come are ${best.figure} after ${best.move}, ` +
      `and ${played.figure} after ${played.move}: ${share} less.`,
    verdict: (move: number, played: string, grade: string) => `Move ${move}, ${played}: ${grade}.`,
    better: (best: string) => `${best} was better.`,
    fortune: (play: string, luck: string) =>
      `Of what went wrong, ${play} was play and ${luck} was bad luck.`,
    playAlone: 'The new tiles were no worse than average, so any points lost were lost by play.',
    luckAlone: 'Play gave nothing away: what went wrong was bad luck.',
    nothingWrong: 'Play gave nothing away, and the new tiles were no worse than average.',
    exactFortune: (lost: string, luck: string, unlucky: boolean) =>
      `Against perfect play, the moves cost ${lost} points, ` +
      `and the new tiles ${unlucky ? 'cost' : 'gave'} ${luck}.`,
    solvedBest: (played: string) => `Yes, ${played} is the best move.`,
    solvedGood: (played: string, best: string) => `Yes, ${played} is nearly as good as ${best}.`,
    unsolved: (played: string) => `There is a better move than ${played}. Try again.`,
    space: ' ',
  },
  zh: {
    risk: (within, played, safer) =>
      `${played.move}之后${within === 1 ? '立即' : `在 ${within} 步内`}无路可走的概率是 ` +
      `${played.figure}，${safer.move}则是 ${safer.figure}。`,
    calculatedRisk: '这个险值得冒：更安全的走法平均得分更低。',
    leavesCorner: (played, best, tile) => `${played}会让 ${tile} 离开角落，${best}则能守住角落。`,
    cornerBlocked: (chance) => `新方块落在那个角上的概率是 ${chance}。`,
    forcedFromCorner: (tile, played, best) =>
      `${played.move}之后，下一步被迫让 ${tile} 离开角落的概率是 ${played.figure}，` +
      `${best.move}则是 ${best.figure}。`,
    missedMerge: (played, best, tile) =>
      `${best}能把两个 ${tile / 2} 合成 ${tile}，${played}却把它们错开了。`,
    brokenChain: (played, best, tile, next) =>
      `${played}会把 ${tile} 和 ${next} 分开，${best}则让它们保持相邻。`,
    trappedTile: (played, tile) => `${played}会把小方块 ${tile} 困在大得多的方块中间。`,
    room: (played, best) =>
      `${best.move}留下 ${best.figure} 个空格，${played.move}只留下 ${played.figure} 个。`,
    pairs: (played, best) =>
      `${best.move}之后有 ${best.figure} 对方块可以合并，${played.move}之后是 ${played.figure} 对。`,
    value: (exact, played, best, share) =>
      `${best.move}${exact ? '平均' : '估计'}还能得 ${best.figure} 分，` +
      `${played.move}是 ${played.figure} 分，少了 ${share}。`,
    verdict: (move, played, grade) => `第 ${move} 步，${played}：${grade}。`,
    better: (best) => `${best}更好。`,
    fortune: (play, luck) => `损失中有 ${play} 来自走法，${luck} 来自运气不好。`,
    playAlone: '新方块的运气不比平均差：损失都来自走法。',
    luckAlone: '走法没有任何损失：损失都来自运气不好。',
    nothingWrong: '走法没有任何损失，新方块的运气也不比平均差。',
    exactFortune: (lost, luck, unlucky) =>
      `与完美走法相比，走法损失了 ${lost} 分，新方块${unlucky ? '损失了' : '带来了'} ${luck} 分。`,
    solvedBest: (played) => `对，${played}是最佳走法。`,
    solvedGood: (played, best) => `对，${played}和${best}几乎一样好。`,
    unsolved: (played) => `还有比${played}更好的走法，再试一次。`,
    space: '',
  },
});
