// The review by an engine: what each move gave up of the points that best play would still make.
import type { Advisor, Effort, Method } from '#2048/engine/advisor';
import type { LongWork } from '#2048/engine/long-work';
import { formatBoard } from '#2048/formats/position';
import type { History2048 } from '#2048/game';
import type { Board } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { confirmed } from './confirm.ts';
import { meanOverNewTiles } from './features.ts';
import { exampleLine } from './game.ts';
import { accuracyOf, gradeMove, isAtLeast, noCounts, overviewOf, valueOf } from './grading.ts';
import { explain, reasonsFor } from './reasons.ts';
import type {
  EngineReview,
  Fortune,
  Grade,
  GradedMove,
  JudgedMove,
  Judgement,
  ReviewProgress,
} from './result.ts';
import { findEscape, LAST_MOVES } from './survival.ts';

/** Every move gets this look. */
const GLANCE: Effort = { depth: 2 };

/** A move that seems at least this bad gets the deeper look, whose verdict stands. */
interface Appeal {
  readonly from: Grade;
  readonly effort?: Effort;
}

const APPEALS: Record<Method, readonly Appeal[]> = {
  exact: [],
  network: [
    { from: 'good', effort: { depth: 3 } },
    { from: 'inaccuracy', effort: { depth: 4 } },
  ],
  // Left to itself, the general search looks as deep as the size allows in a moment.
  general: [{ from: 'inaccuracy' }],
};

const MOVES_PER_REPORT = 16;
const MOST_POINTS = 5;
/** With exact values, a game with fewer mistakes than this is filled up with inaccuracies. */
const FEWEST_POINTS = 3;
/** Slips this close together are one episode, and only the worst is shown. */
const EPISODE = 3;

export interface EngineOptions {
  /** These grades and this advice stand, and the engine only adds its values. */
  readonly graded?: readonly GradedMove[];
  /** No stand-in could play this game as its player did. */
  readonly isOutplayed?: boolean;
}

/** Grades a game up to its cursor. */
export function* engineReview(
  history: History2048,
  advisor: Advisor,
  { graded, isOutplayed = false }: EngineOptions = {},
): LongWork<ReviewProgress, EngineReview> {
  const { moves, over } = history.state;
  const judged: JudgedMove[] = [];
  const counts = noCounts();
  let before = history.stateAt(0);
  let reported = 0;
  const progress = (): ReviewProgress => {
    const unreported = judged.slice(reported);
    reported = judged.length;
    return { judged: unreported, done: reported / moves, accuracy: accuracyOf(counts) };
  };
  for (const { state, move } of history.transitions()) {
    const untilDeath = over ? moves - before.moves : Number.POSITIVE_INFINITY;
    const given = graded?.[judged.length];
    const judgement = given
      ? withValues(advisor, before, given)
      : judge(advisor, before, move.direction, untilDeath, isOutplayed);
    const next = {
      move: state.moves,
      ...judgement,
      outlook: before.score + judgement.values[0].value,
      luck: luckOf(advisor, slide(before.board, move.direction).board, state.board),
    };
    judged.push(next);
    counts[next.grade]++;
    before = state;
    // A doubtful move may have taken play-outs, so it is time for a pause.
    const isDue =
      judged.length - reported === MOVES_PER_REPORT ||
      (!given && isAtLeast(next.grade, 'inaccuracy'));
    if (isDue || judged.length === moves) yield progress();
  }
  return {
    ...overviewOf(history.state, judged),
    exact: advisor.method === 'exact',
    method: advisor.method,
    fortune: fortuneOf(judged),
    judged,
    turningPoints: (graded ? [] : turningPointsOf(judged, over)).map((move) => ({
      ...move,
      ...explain(move),
      reasons: reasonsFor(move),
      line: exampleLine(move, (board) => advisor.advise(board, GLANCE).moves[0].direction),
    })),
  };
}

function withValues(advisor: Advisor, { board, score }: GameState, move: GradedMove): Judgement {
  const values = advisor.advise(board, GLANCE).moves;
  const loss = Math.max(0, valueOf(values, move.best) - valueOf(values, move.played));
  return { ...move, score, values, loss, method: advisor.method };
}

/** The last moves of a lost game get every deeper look, and are checked for a way out. */
function judge(
  advisor: Advisor,
  { board, score }: GameState,
  played: Direction,
  untilDeath: number,
  isOutplayed: boolean,
): Judgement & Pick<GradedMove, 'fatal'> {
  const isLate = untilDeath <= LAST_MOVES;
  const position = { board: formatBoard(board), score, method: advisor.method };
  const look = (effort?: Effort): Judgement =>
    gradeMove({ ...position, values: advisor.advise(board, effort).moves }, played);
  let judgement = look(GLANCE);
  for (const { from, effort } of APPEALS[advisor.method]) {
    if (isLate || isAtLeast(judgement.grade, from)) judgement = look(effort);
  }
  const others = judgement.values.map(({ direction }) => direction);
  const fatal = isLate ? findEscape(board, played, others, untilDeath) : undefined;
  return { ...confirmed(advisor, judgement, isOutplayed), ...(fatal && { fatal }) };
}

/**
 * What the tile that came was worth, against all that could have come. So luck averages to nothing
 * for any player, however wrong the advisor may be.
 */
export function luckOf(advisor: Advisor, slid: Board, after: Board): number {
  const worth = (board: Board): number =>
    advisor.advise(board, { depth: 1 }).moves.at(0)?.value ?? 0;
  return worth(after) - meanOverNewTiles(slid, worth);
}

function fortuneOf(judged: readonly JudgedMove[]): Fortune {
  const lostByPlay = judged.reduce((total, { loss }) => total + loss, 0);
  const luck = judged.reduce((total, move) => total + move.luck, 0);
  const damage = lostByPlay + Math.max(0, -luck);
  return { lostByPlay, luck, playShare: damage > 0 ? lostByPlay / damage : null };
}

/** The last fatal move that could have been avoided, the last mistake and the costliest others, in game order. */
function turningPointsOf(judged: readonly JudgedMove[], isLost: boolean): JudgedMove[] {
  const cost = ({ loss, outlook }: JudgedMove): number => (loss > 0 ? loss / outlook : 0);
  // Late in a long game a mistake costs a small share of the score, yet it is where the game was lost.
  const last = isLost
    ? judged.filter(({ grade, fatal }) => isAtLeast(grade, 'mistake') && !fatal)
    : [];
  const chosen = [...judged.filter(({ fatal }) => fatal).slice(-1), ...last.slice(-1)];
  const slips = judged
    .filter(
      (move) =>
        isAtLeast(move.grade, move.method === 'exact' ? 'inaccuracy' : 'mistake') &&
        !chosen.includes(move),
    )
    .sort((first, second) => cost(second) - cost(first));
  for (const slip of slips) {
    const room = isAtLeast(slip.grade, 'mistake') ? MOST_POINTS : FEWEST_POINTS;
    const overshadowed = chosen.some(
      (other) => Math.abs(other.move - slip.move) < EPISODE && cost(other) >= cost(slip),
    );
    if (chosen.length < room && !overshadowed) chosen.push(slip);
  }
  return chosen.sort((first, second) => first.move - second.move);
}
