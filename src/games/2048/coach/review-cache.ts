// The cache of reviews, and the format in which they are stored. That leaves out all that the game
// or the rules can give again: the positions, the counts and the reasons.
import * as v from 'valibot';
import { formatBoard, formatMove, parseBoard, parseDirections } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { isTileValue } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { canSlide } from '#2048/rules/slide';
import { count } from '#core/input';
import { InputError } from '#core/input-error';
import { type ItemStore, putUnlessNewer } from '#play/backup';
import { lineOf } from './game.ts';
import { gradeByRisk, gradedMoveOf, overviewOf } from './grading.ts';
import { explainPoint } from './reasons.ts';
import { type Coaching, GRADES, type GradedMove, HABITS, REVIEW_VERSION } from './result.ts';
import type { Grading, ReviewRequest } from './review.ts';
import { HORIZON, Risks } from './survival.ts';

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

/** What a review found. Parsing a `Coaching` with it drops all else. */
const findingsSchema = v.object({
  goal: v.pipe(v.number(), v.check(isTileValue)),
  reachedAt: v.optional(count),
  habit,
  badLuck: v.optional(v.object({ move: count, chanceBefore: chance, chanceAfter: chance })),
  shunned: v.optional(
    v.object({ direction, played: count, moves: count, better: count, points: count }),
  ),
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

type StoredReview = v.InferOutput<typeof reviewSchema>;
export type StoredPoint = v.InferOutput<typeof pointSchema>;
type StoredFindings = NonNullable<StoredReview['findings']>;
/** What Progress needs of a review. Null where no stand-in could play the game. */
export type Findings = (StoredFindings & { readonly played: readonly Direction[] }) | null;

/** Where a game stands. A stored review that ends anywhere else is out of date. */
export interface Ending extends Pick<StoredReview, 'moves' | 'score' | 'board'> {
  readonly identity: string;
}

/**
 * Stores the player's view toward the usual goal, so that it is made only once. A review is stored
 * whole, in one write, so stopping one loses nothing. If the store fails, `onTrouble` is told and
 * the review is made anyway.
 */
export class ReviewCache {
  readonly #store: ItemStore;
  readonly #onTrouble: (error: unknown) => void;

  constructor(store: ItemStore, onTrouble: (error: unknown) => void) {
    this.#store = store;
    this.#onTrouble = onTrouble;
  }

  /** `grade` runs `gradeGame`, on this thread or in a worker. */
  async grading(
    history: History2048,
    request: ReviewRequest,
    grade: (request: ReviewRequest) => Promise<Grading>,
  ): Promise<Grading> {
    const isStorable = request.goal === undefined && request.view !== 'engine';
    const coaching = isStorable ? await this.#read(history) : undefined;
    if (coaching && request.view === 'player')
      return { view: 'player', goal: coaching.goal, coaching };
    const grading = await grade({ ...request, coaching });
    if (!isStorable || coaching !== undefined || grading.coaching === undefined) return grading;
    return { ...grading, coaching: await this.#write(history, grading.coaching) };
  }

  /** The player's view toward the usual goal, whichever view suits the game. `make` runs `coach`. */
  async coaching(
    history: History2048,
    make: () => Promise<Coaching | undefined>,
  ): Promise<Coaching | undefined> {
    const stored = await this.#read(history);
    if (stored !== undefined) return stored ?? undefined;
    return (await this.#write(history, (await make()) ?? null)) ?? undefined;
  }

  /** Null if no stand-in matched the player, and undefined if nothing usable is stored. */
  async #read(history: History2048): Promise<Coaching | null | undefined> {
    if (!history.identity) return undefined;
    const game = { identity: history.identity.id, ...endingOf(history) };
    const stored = await readReview(this.#store, game).catch(this.#onTrouble);
    return stored ? stored.findings && restore(stored, stored.findings, history) : undefined;
  }

  /** Gives the review as `#read` will, so that its JSON is the same now and later. */
  async #write(history: History2048, coaching: Coaching | null): Promise<Coaching | null> {
    if (!history.identity) return coaching;
    const data: StoredReview = {
      version: 1,
      coach: REVIEW_VERSION,
      ...endingOf(history),
      grades: coaching?.graded.map(formatGrade).join(' ') ?? '',
      chances: coaching?.chances.map((share) => Math.round(1000 * share)).join(' ') ?? '',
      findings: coaching && v.parse(findingsSchema, coaching),
    };
    const item = { kind: KIND, key: history.identity.id, updated: Date.now(), data };
    await putUnlessNewer(this.#store, item).catch(this.#onTrouble);
    return (data.findings && restore(data, data.findings, history)) ?? coaching;
  }
}

export function findingsOf(coaching: Coaching | null | undefined): Findings {
  if (!coaching) return null;
  return { ...v.parse(findingsSchema, coaching), played: coaching.graded.map((one) => one.played) };
}

/** Undefined if the game has yet to be reviewed. It is quick, since it doesn't replay the game. */
export async function readFindings(store: ItemStore, game: Ending): Promise<Findings | undefined> {
  const stored = await readReview(store, game);
  if (!stored?.findings) return stored && null;
  const letters = stored.grades.match(/(?<=[0-5])[UDLR]/g) ?? [];
  return { ...stored.findings, played: parseDirections(letters.join('')) };
}

/** Removes the reviews of all games but these. */
export async function dropReviewsBut(store: ItemStore, identities: Set<string>): Promise<void> {
  for (const { key } of await store.list(KIND)) {
    if (!identities.has(key)) await store.remove(KIND, key);
  }
}

function endingOf({ state: { moves, score, board } }: History2048): Omit<Ending, 'identity'> {
  return { moves, score, board: formatBoard(board) };
}

async function readReview(store: ItemStore, game: Ending): Promise<StoredReview | undefined> {
  const result = v.safeParse(reviewSchema, (await store.get(KIND, game.identity))?.data);
  if (!result.success) return undefined;
  const { moves, score, board } = result.output;
  const isCurrent = moves === game.moves && score === game.score && board === game.board;
  return isCurrent ? result.output : undefined;
}

function isPlayable({ board, played, best, line }: StoredPoint): boolean {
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

/** A stored review as it was made. Undefined unless every part of it fits the game. */
function restore(
  stored: StoredReview,
  { turningPoints, ...story }: StoredFindings,
  history: History2048,
): Coaching | undefined {
  const words = stored.grades.split(' ');
  const chances = stored.chances.split(' ').map((word) => Number(word) / 1000);
  if (words.length !== history.cursor || chances.length !== history.cursor) return undefined;
  if (!v.is(v.array(chance), chances)) return undefined;
  const graded: GradedMove[] = [];
  let { board } = history.stateAt(0);
  for (const { move, state } of history.transitions()) {
    const word = words[graded.length];
    if (!/^[0-5][UDLR]{1,4}$/.test(word)) return undefined;
    const [played, best = played, ...alsoGood] = parseDirections(word.slice(1));
    if (played !== move.direction || !canSlide(board, best)) return undefined;
    const untilEnd = history.state.over ? history.cursor - graded.length : Number.POSITIVE_INFINITY;
    const fatal =
      untilEnd <= HORIZON && gradeByRisk(new Risks(board), { played, best }, untilEnd)?.fatal;
    graded.push({
      move: graded.length + 1,
      board: formatBoard(board),
      played,
      best,
      grade: ALL_GRADES[Number(word[0])],
      ...(fatal && { fatal }),
      ...(alsoGood.length > 0 && { alsoGood }),
    });
    board = state.board;
  }
  for (const point of turningPoints) {
    const there = graded[point.move - 1];
    if (there?.board !== point.board || formatGrade(there) !== formatGrade(point)) return undefined;
    graded[point.move - 1] = gradedMoveOf(point);
  }
  return {
    ...overviewOf(history.state, graded),
    ...story,
    chances,
    graded,
    turningPoints: turningPoints.map((point) => explainPoint(point, story.goal)),
  };
}
