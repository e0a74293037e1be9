// Why a move is advised: the weightiest claim that is true after it, and untrue after another.
import { parseBoard } from '#2048/formats/notation';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { legalMoves } from '#2048/rules/slide';
import { badArgument } from '#core/input';
import { type Claim, claimsFor } from './claims.ts';
import { valueOf } from './grading.ts';
import type { Explanation, Fact, JudgedMove, MeasuredPoint, Reason, Verdict } from './result.ts';
import { Risks } from './survival.ts';
import { Outcome, tilesOf } from './tiles.ts';

/** A hint may give these facts if they are untrue after any other move. */
const AGAINST_ANY = [
  'regainsCorner',
  'fillsHomeRow',
  'order',
  'missedMerge',
  'delayedMerge',
  'setsUpMerge',
  'mergePath',
  'mergePlace',
  'joinsChain',
] as const;
/** It words these with "only", "most" or "least", so they must be untrue after every other move. */
const AGAINST_ALL = ['risk', 'leavesCorner', 'breaksHomeRow', 'pairs'] as const;

/** What a hint's move does that others don't. */
export type HintReason =
  | { readonly kind: 'onlyMove'; readonly tiles: readonly [] }
  | (Fact & { readonly kind: (typeof AGAINST_ANY | typeof AGAINST_ALL)[number] });

/** The claims for `best`, the weightiest first, and a way to make other moves on the same tiles. */
function argue(
  board: Board,
  best: Direction,
): { claims: Claim[]; outcomeOf: (move: Direction) => Outcome } {
  const tiles = tilesOf(board).sort((first, second) => second.value - first.value);
  const outcomeOf = (move: Direction): Outcome => new Outcome(board, tiles, move);
  const risks = new Risks(board);
  const risk = (weight: number, isEnough: (other: Direction) => boolean): Claim => ({
    habit: 'space',
    weight,
    against({ direction }) {
      const escape = isEnough(direction) && risks.escape(direction, best);
      return escape && { kind: 'risk', ...escape, tiles: [] };
    },
  });
  const claims = [
    risk(Number.POSITIVE_INFINITY, (other) => risks.isSafer(best, other)),
    risk(2, () => true),
    ...claimsFor({ board, tiles, best: outcomeOf(best) }),
  ];
  return { claims: claims.sort((first, second) => second.weight - first.weight), outcomeOf };
}

/** The fact that tells the advised move from the played one, if there is any. */
export function explain({ board, played, best, fatal }: Omit<Verdict, 'grade'>): Explanation {
  if (played === best) return { reasons: [], marks: [] };
  if (fatal) return { reasons: [{ kind: 'risk', ...fatal, tiles: [] }], marks: [], habit: 'space' };
  const { claims, outcomeOf } = argue(parseBoard(board), best);
  const other = outcomeOf(played);
  for (const { against, habit } of claims) {
    const fact = against(other);
    if (fact) return { reasons: [fact], marks: fact.tiles, habit };
  }
  return { reasons: [], marks: [] };
}

export function explainHint(board: Board, best: Direction): HintReason | undefined {
  const { claims, outcomeOf } = argue(board, best);
  const others = legalMoves(board)
    .filter((move) => move !== best)
    .map(outcomeOf);
  if (others.length === 0) return { kind: 'onlyMove', tiles: [] };
  for (const { against } of claims) {
    const facts = others.flatMap((other) => against(other) || []);
    const kinds: readonly string[] =
      facts.length === others.length ? [...AGAINST_ANY, ...AGAINST_ALL] : AGAINST_ANY;
    const fact = facts.find((one): one is Fact & HintReason => kinds.includes(one.kind));
    if (fact && (fact.kind !== 'order' || fact.isNew)) return fact;
  }
  return undefined;
}

/**
 * Why another move was better: the fact, and then the engine's values. Empty if none was.
 *
 * @example
 * const move = result.judged[41];
 * describeReasons({ ...move, reasons: reasonsFor(move) }, 'en');
 */
export function reasonsFor(judgement: Verdict & Pick<JudgedMove, 'values'>): Reason[] {
  if (!Array.isArray(judgement?.values)) throw badArgument('move', 'review.judged[0]', judgement);
  const { reasons } = explain(judgement);
  const [played, best] = [judgement.played, judgement.best].map((move) =>
    valueOf(judgement.values, move),
  );
  return best > played ? [...reasons, { kind: 'value', played, best }] : [...reasons];
}

/** Adds a turning point's reasons. They follow from the rest of it, so they needn't be stored. */
export function explainPoint(
  point: Omit<MeasuredPoint, 'reasons' | 'marks'>,
  goal: number,
): MeasuredPoint {
  const { reasons, ...explanation } = explain(point);
  const { chancePlayed: played, chanceBest: best } = point;
  return {
    ...point,
    ...explanation,
    reasons: [...reasons, { kind: 'chance', goal, played, best }],
  };
}
