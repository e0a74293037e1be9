// Why one move was better than another: facts, computed from the rules, in which the two differ.
import { parseBoard } from '#2048/formats/position';
import { exponentsOf, tileValue } from '#2048/rules/board';
import { slide } from '#2048/rules/slide';
import { badArgument } from '#core/arguments';
import { type Fact, FINDERS } from './facts.ts';
import { LEAST_BIG_TILE } from './features.ts';
import { valueOf } from './grading.ts';
import type {
  CoachedPoint,
  Escape,
  Explanation,
  GradedMove,
  Judgement,
  Reason,
  Verdict,
} from './result.ts';
import { homesOf } from './stand-in/home.ts';
import { clearestEscape } from './survival.ts';

/** More than this and a player reads none. The figures come after them. */
const MOST_FACTS = 2;
/** The tiles that count where the big ones show no difference. */
const LEAST_TILE = 8;

/** The facts that tell the advised move from the played one. None if they are the same. */
export function explain(verdict: Verdict & Pick<GradedMove, 'fatal'>): Explanation {
  const { played, best, fatal } = verdict;
  if (played === best) return { reasons: fatal ? [{ kind: 'risk', ...fatal }] : [], marks: [] };
  const board = parseBoard(verdict.board);
  const home = homesOf(board, [exponentsOf(board)]).usual;
  const tiles = [...new Set(board.items.map(tileValue))].sort((first, second) => second - first);
  const slides = { board, home, played: slide(board, played), best: slide(board, best) };
  const factsFrom = (least: number): Fact[] => {
    const fork = { ...slides, least, big: tiles.filter((tile) => tile >= least) };
    return FINDERS.flatMap((find) => find(fork) ?? []);
  };
  const danger = risk(fatal ?? clearestEscape(board, verdict), fatal !== undefined);
  const found = [...(danger ? [danger] : []), ...factsFrom(LEAST_BIG_TILE)];
  const facts = (found.length > 0 ? found : factsFrom(LEAST_TILE))
    .sort((first, second) => second.weight - first.weight)
    .slice(0, MOST_FACTS);
  return {
    reasons: facts.map(({ reason }) => reason),
    // A risk has no cells of its own.
    marks: facts.find(({ marks }) => marks.length > 0)?.marks ?? [],
    ...(facts.length > 0 && { habit: facts[0].habit }),
  };
}

/**
 * Why another move was better, or safer: the facts, and then the engine's values. Empty if none was.
 *
 * @example
 * const move = result.judged[41];
 * describeReasons({ ...move, reasons: reasonsFor(move) }, 'en');
 */
export function reasonsFor(judgement: Judgement & Pick<GradedMove, 'fatal'>): Reason[] {
  if (!Array.isArray(judgement?.values)) throw badArgument('move', 'review.judged[0]', judgement);
  const { reasons } = explain(judgement);
  const [played, best] = [judgement.played, judgement.best].map((move) =>
    valueOf(judgement.values, move),
  );
  return best > played ? [...reasons, { kind: 'value', played, best }] : [...reasons];
}

function risk(escape: Escape | undefined, isFatal: boolean): Fact | undefined {
  if (!escape) return undefined;
  const weight = isFatal ? 99 : 3 + 40 * (escape.risk - escape.saferRisk);
  return { reason: { kind: 'risk', ...escape }, habit: 'space', marks: [], weight };
}

/** Adds a turning point's reasons. They follow from the rest of it, so they needn't be kept. */
export function explainPoint(
  point: Omit<CoachedPoint, 'reasons' | 'marks'>,
  goal: number,
): CoachedPoint {
  const { reasons, ...explanation } = explain(point);
  const { chancePlayed: played, chanceBest: best } = point;
  return {
    ...point,
    ...explanation,
    reasons: [...reasons, { kind: 'chance', goal, played, best }],
  };
}
