import type { Advisor } from '#2048/engine/advisor';
import type { LongWork } from '#2048/engine/long-work';
import { formatBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { Accuracy, isAtLeast } from './grading.ts';
import { judge } from './judge.ts';
import { fortuneOf, luckOf } from './luck.ts';
import type { JudgedMove, Review, ReviewProgress } from './result.ts';
import { findEscape } from './survival.ts';
import { turningPointsOf } from './turning-points.ts';

/** This many moves at the end of a lost game are checked for a way out. */
const LAST_MOVES = 6;
const MOVES_PER_REPORT = 16;

/** Grades a game up to its cursor. The same game and advisor always give the same review. */
export function* review(history: History2048, advisor: Advisor): LongWork<ReviewProgress, Review> {
  const { moves, score, board, over } = history.state;
  const judged: JudgedMove[] = [];
  const accuracy = new Accuracy();
  let before = history.stateAt(0);
  let reported = 0;
  for (const { state, move } of history.transitions()) {
    const untilDeath = over ? moves - before.moves : Infinity;
    const next = judgeMove(advisor, before, move.direction, state, untilDeath);
    judged.push(next);
    accuracy.add(next);
    before = state;
    if (judged.length - reported === MOVES_PER_REPORT || judged.length === moves) {
      yield {
        judged: judged.slice(reported),
        done: judged.length / moves,
        accuracy: accuracy.percent,
      };
      reported = judged.length;
    }
  }
  const counts = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0, forced: 0 };
  for (const { grade } of judged) counts[grade]++;
  return {
    moves,
    score,
    board: formatBoard(board),
    over,
    exact: advisor.method === 'exact',
    method: advisor.method,
    accuracy: accuracy.percent,
    counts,
    fortune: fortuneOf(judged),
    judged,
    turningPoints: turningPointsOf(judged),
  };
}

function judgeMove(
  advisor: Advisor,
  before: GameState,
  played: Direction,
  after: GameState,
  untilDeath: number,
): JudgedMove {
  const isLate = untilDeath <= LAST_MOVES;
  const judgement = judge(advisor, before, played, isLate);
  const others = judgement.values.map(({ direction }) => direction);
  const fatal = isLate ? findEscape(before.board, played, others, untilDeath) : undefined;
  return {
    move: after.moves,
    ...judgement,
    outlook: before.score + judgement.values[0].value,
    luck: luckOf(advisor, slide(before.board, played).board, after.board),
    ...(fatal && { fatal }),
  };
}

/** Mistakes and blunders, and any lesser slip that proved fatal: what is worth trying again. */
export function mistakesOf(judged: readonly JudgedMove[]): JudgedMove[] {
  return judged.filter(({ grade, fatal }) => isAtLeast(grade, fatal ? 'good' : 'mistake'));
}
