// A game's review, kept so that it is made only once. All that the game or the rules can give again
// is left out: the positions, the counts and the reasons.
import * as v from 'valibot';
import { lineOf } from '#2048/coach/game';
import { overviewOf } from '#2048/coach/grading';
import { explainPoint } from '#2048/coach/reasons';
import { type Coaching, GRADES, type GradedMove, HABITS, REVIEW_VERSION } from '#2048/coach/result';
import { formatMove, parseDirections } from '#2048/formats/moves';
import { formatBoard, parseBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import { isTileValue } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { canSlide } from '#2048/rules/slide';
import { InputError } from '#core/input-error';
import { count } from '#core/shape';
import { type KeptStore, keepUnlessNewer } from '#play/backup';

const KIND = 'review';
const ALL_GRADES = [...GRADES, 'forced'] as const;

const direction = v.picklist(DIRECTIONS);
const chance = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const habit = v.optional(v.picklist(HABITS));

const pointSchema = v.object({
  move: count,
  board: v.string(),
  played: direction,
  best: direction,
  grade: v.picklist(GRADES),
  alsoGood: v.optional(v.pipe(v.array(direction), v.readonly())),
  fatal: v.optional(v.object({ within: count, risk: chance, safer: direction, saferRisk: chance })),
  chancePlayed: chance,
  chanceBest: chance,
  habit,
  line: v.string(),
});

/** What progress needs of a review. Taken from a `Coaching`, it drops all else. */
const findingsSchema = v.object({
  goal: v.pipe(v.number(), v.check(isTileValue)),
  reachedAt: v.optional(count),
  habit,
  badLuck: v.optional(v.object({ move: count, chanceBefore: chance, chanceAfter: chance })),
  turningPoints: v.array(v.pipe(pointSchema, v.check(isPlayable))),
});

const reviewSchema = v.object({
  version: v.literal(1),
  /** The version of the coach that made it. */
  coach: v.literal(REVIEW_VERSION),
  moves: count,
  score: count,
  board: v.string(),
  /** A word for each move, as `formatGrade` writes it. */
  grades: v.string(),
  /** In thousandths, for each move. */
  chances: v.string(),
  /** Null where no stand-in could play the game. */
  findings: v.nullable(findingsSchema),
});

type KeptReview = v.InferOutput<typeof reviewSchema>;
export type KeptPoint = v.InferOutput<typeof pointSchema>;
export type Findings = KeptReview['findings'];

/** Where a game stands. A review of it that ends anywhere else is of another line, or outgrown. */
export interface Ending extends Pick<KeptReview, 'moves' | 'score' | 'board'> {
  readonly identity: string;
}

export function findingsOf(coaching: Coaching | undefined): Findings {
  return coaching ? v.parse(findingsSchema, coaching) : null;
}

/** Undefined where the game must be reviewed. It replays nothing. */
export async function readFindings(store: KeptStore, game: Ending): Promise<Findings | undefined> {
  return (await readReview(store, game))?.findings;
}

/**
 * The game's review toward its usual goal: the kept one, or else a new one from `make`. Only a whole
 * review is kept, in one write, so stopping loses nothing. Trouble with the store costs only time.
 */
export async function coachOnce(
  store: KeptStore,
  history: History2048,
  make: () => Promise<Coaching | undefined>,
  onTrouble: (error: unknown) => void,
): Promise<Coaching | undefined> {
  if (!history.identity) return make();
  const { moves, score, board } = history.state;
  const ending = { moves, score, board: formatBoard(board) };
  const key = history.identity.id;
  const kept = await readReview(store, { identity: key, ...ending }).catch(onTrouble);
  if (kept?.findings === null) return undefined;
  const restored = kept && restore(kept, kept.findings, history);
  if (restored) return restored;
  const coaching = await make();
  const data: KeptReview = {
    version: 1,
    coach: REVIEW_VERSION,
    ...ending,
    grades: coaching?.graded.map(formatGrade).join(' ') ?? '',
    chances: coaching?.chances.map((share) => Math.round(1000 * share)).join(' ') ?? '',
    findings: findingsOf(coaching),
  };
  await keepUnlessNewer(store, { kind: KIND, key, updated: Date.now(), data }).catch(onTrouble);
  // Read back, so that this time and the next give the same, to the order of its keys.
  return (data.findings && restore(data, data.findings, history)) ?? coaching;
}

/** A review goes when its game has gone. */
export async function dropReviewsBut(store: KeptStore, identities: Set<string>): Promise<void> {
  for (const { key } of await store.list(KIND)) {
    if (!identities.has(key)) await store.remove(KIND, key);
  }
}

async function readReview(store: KeptStore, game: Ending): Promise<KeptReview | undefined> {
  const result = v.safeParse(reviewSchema, (await store.get(KIND, game.identity))?.data);
  if (!result.success) return undefined;
  const { moves, score, board } = result.output;
  const isCurrent = moves === game.moves && score === game.score && board === game.board;
  return isCurrent ? result.output : undefined;
}

function isPlayable({ board, played, best, line }: KeptPoint): boolean {
  try {
    const isLegal = [played, best].every((move) => canSlide(parseBoard(board), move));
    return isLegal && played !== best && lineOf(board, line).cursor === line.split(' ').length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The grade's rank and the move. Then, where it differs, the best move and any that are also good. */
function formatGrade({ grade, played, best, alsoGood = [] }: GradedMove): string {
  const moves = best === played ? [played] : [played, best, ...alsoGood];
  return ALL_GRADES.indexOf(grade) + moves.map((move) => formatMove({ direction: move })).join('');
}

/** Undefined unless every part of it fits the game. */
function restore(
  kept: KeptReview,
  { turningPoints, ...story }: NonNullable<Findings>,
  history: History2048,
): Coaching | undefined {
  const words = kept.grades.split(' ');
  const chances = kept.chances.split(' ').map((word) => Number(word) / 1000);
  if (words.length !== history.cursor || chances.length !== history.cursor) return undefined;
  if (!v.is(v.array(chance), chances)) return undefined;
  const graded: GradedMove[] = [];
  let { board } = history.stateAt(0);
  for (const { move, state } of history.transitions()) {
    const word = words[graded.length];
    if (!/^[0-5][UDLR]{1,4}$/.test(word)) return undefined;
    const [played, best = played, ...alsoGood] = parseDirections(word.slice(1));
    if (played !== move.direction || !canSlide(board, best)) return undefined;
    graded.push({
      move: graded.length + 1,
      board: formatBoard(board),
      played,
      best,
      grade: ALL_GRADES[Number(word[0])],
      ...(alsoGood.length > 0 && { alsoGood }),
    });
    board = state.board;
  }
  for (const { habit: _habit, line: _line, ...point } of turningPoints) {
    const there = graded[point.move - 1];
    if (there?.board !== point.board || formatGrade(there) !== formatGrade(point)) return undefined;
    graded[point.move - 1] = point;
  }
  return {
    ...overviewOf(history.state, graded),
    ...story,
    chances,
    graded,
    turningPoints: turningPoints.map((point) => explainPoint(point, story.goal)),
  };
}
