// The engine's view: what each move gave up of the points that best play would still make.
import type { Advisor, Effort, Method } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, countEmpty, nthEmpty, slidersFor } from '#2048/engine/grid';
import { formatBoard, parseBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { type Board, boardFromExponents, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import type { GameState } from '#2048/rules/play';
import { slide } from '#2048/rules/slide';
import { seededRandom } from '#core/chance';
import type { LongWork } from '#play/long-work';
import { exampleLine } from './game.ts';
import {
  accuracyOf,
  gradeByRisk,
  isAtLeast,
  noCounts,
  overviewOf,
  shareLost,
  valueOf,
} from './grading.ts';
import { explain, reasonsFor } from './reasons.ts';
import {
  type EngineReview,
  GRADES,
  type Grade,
  type GradedMove,
  type JudgedMove,
  type ReviewProgress,
} from './result.ts';
import { Risks } from './survival.ts';
import { meanOverNewTiles } from './tiles.ts';

/** The part of a judged move that follows from its position alone. */
type Judgement = Omit<JudgedMove, 'move' | 'outlook' | 'luck'>;

/** Every move is searched this deep. */
const QUICK_SEARCH: Effort = { depth: 2 };
/** A move whose grade is `from` or worse is searched again with more effort, and graded anew. */
const DEEPER_SEARCHES: Record<Method, readonly { from: Grade; effort?: Effort }[]> = {
  exact: [],
  network: [
    { from: 'good', effort: { depth: 3 } },
    { from: 'inaccuracy', effort: { depth: 4 } },
  ],
  // With no effort given, the general search goes as deep as it can in a moment.
  general: [{ from: 'inaccuracy' }],
};

/**
 * From best to mistake, the largest share of the points to come that a move may give up.
 * An estimate must be far off before it says blunder: play-outs often overturn smaller claims.
 */
const SCALES: Record<Method, readonly number[]> = {
  exact: [1e-6, 0.005, 0.03, 0.2],
  network: [1e-6, 0.007, 0.03, 0.3],
  general: [1e-6, 0.01, 0.08, 0.4],
};

/** A loss under this share of the score so far is no mistake: that game was nearly over anyway. */
const NEGLIGIBLE = 0.005;

/** A play-out lasts this many moves, and the engine's value of its last board stands for the rest. */
const HORIZON = 70;
/** After so many pairs of play-outs, the better move must lead by so many standard errors, or they stop. */
const PLAY_OUT_STAGES = [
  { pairs: 12, errors: 0.3 },
  { pairs: 36, errors: 1.2 },
  { pairs: 100, errors: 2.5 },
];
/** The network claims many losses under this share, and play-outs can't measure one so small. */
const WORTH_CHECKING = 0.1;

/** This many moves at the end of a lost game get every deeper search. */
const LAST_MOVES = 6;
const MOVES_PER_REPORT = 16;
const MOST_POINTS = 5;
/** With exact values, a game with fewer mistakes than this is filled up with inaccuracies. */
const FEWEST_POINTS = 3;
/** Slips this close together are one episode, and only the worst is shown. */
const EPISODE = 3;

interface EngineOptions {
  /** The moves of the player's view. Their grades and advice stay, and the engine only adds its values. */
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
    // A poor move may have needed play-outs, which are slow, so it is reported at once.
    const isDue =
      judged.length - reported === MOVES_PER_REPORT ||
      (!given && isAtLeast(next.grade, 'inaccuracy'));
    if (!isDue && judged.length < moves) continue;
    yield {
      done: judged.length / moves,
      view: graded ? 'player' : 'engine',
      judged: judged.slice(reported),
      accuracy: accuracyOf(counts),
    };
    reported = judged.length;
  }
  return {
    ...overviewOf(history.state, judged),
    exact: advisor.method === 'exact',
    method: advisor.method,
    fortune: playAndLuckOf(judged),
    judged,
    turningPoints: (graded ? [] : turningPointsOf(judged, over)).map((move) => ({
      ...move,
      ...explain(move),
      reasons: reasonsFor(move),
      line: exampleLine(move, (board) => advisor.advise(board, QUICK_SEARCH).moves[0].direction),
    })),
  };
}

function withValues(advisor: Advisor, { board, score }: GameState, move: GradedMove): Judgement {
  const values = advisor.advise(board, QUICK_SEARCH).moves;
  const loss = Math.max(0, valueOf(values, move.best) - valueOf(values, move.played));
  return { ...move, score, values, loss, method: advisor.method };
}

function judge(
  advisor: Advisor,
  { board, score }: GameState,
  played: Direction,
  untilDeath: number,
  isOutplayed: boolean,
): Judgement {
  const isLate = untilDeath <= LAST_MOVES;
  const position = { board: formatBoard(board), score, method: advisor.method };
  const search = (effort?: Effort): Judgement =>
    gradeMove({ ...position, values: advisor.advise(board, effort).moves }, played);
  let judgement = search(QUICK_SEARCH);
  for (const { from, effort } of DEEPER_SEARCHES[advisor.method]) {
    if (isLate || isAtLeast(judgement.grade, from)) judgement = search(effort);
  }
  return withRisks(confirmed(advisor, judgement, isOutplayed), new Risks(board), untilDeath);
}

/** An exact risk outranks an estimate. Exact values yield to it only where the game ended by it. */
function withRisks(judgement: Judgement, risks: Risks, untilDeath: number): Judgement {
  const { alsoGood: byValue = [], ...rest } = judgement;
  const { played, values, method } = judgement;
  const isExact = method === 'exact';
  const moves = [...new Set([judgement.best, ...values.map(({ direction }) => direction)])];
  const [best] = isExact ? moves : risks.safeFirst(moves);
  const byRisk = gradeByRisk(risks, { played, best }, untilDeath);
  if (isExact && !byRisk?.fatal) return judgement;
  const loss = Math.max(0, valueOf(values, best) - valueOf(values, played));
  // A grade that was earned against a move that is now ruled out counts for nothing.
  const anew = best === played ? 'best' : 'good';
  const byLoss = best === judgement.best ? judgement.grade : anew;
  const grade = byRisk && !isAtLeast(byLoss, byRisk.grade) ? byRisk.grade : byLoss;
  const alsoGood = byValue.filter((move) => best === judgement.best && !risks.isSafer(best, move));
  return { ...rest, ...byRisk, best, loss, grade, ...(alsoGood.length > 0 && { alsoGood }) };
}

function gradeOfShare(share: number, method: Method): Grade {
  return GRADES.find((_, rank) => share <= SCALES[method][rank]) ?? 'blunder';
}

/** The grade of a legal move, by the engine's values alone. */
export function gradeMove(
  { board, score, values, method }: Pick<Judgement, 'board' | 'score' | 'values' | 'method'>,
  played: Direction,
): Judgement {
  const noLoss = { board, score, values, method, played, best: played, loss: 0 };
  if (values.length === 1) return { ...noLoss, grade: 'forced' };
  const loss = values[0].value - valueOf(values, played);
  const grade = gradeOfShare(shareLost({ loss, values }), method);
  if (grade === 'best') return { ...noLoss, grade };
  const isNegligible = isAtLeast(grade, 'mistake') && loss < NEGLIGIBLE * score;
  const least = values[0].value - Math.min(loss, SCALES[method][1] * values[0].value);
  const alsoGood = values
    .slice(1)
    .filter(({ direction, value }) => value > least && direction !== played)
    .map(({ direction }) => direction);
  return {
    ...noLoss,
    best: values[0].direction,
    loss,
    grade: isNegligible ? 'inaccuracy' : grade,
    ...(alsoGood.length > 0 && { alsoGood }),
  };
}

/**
 * An engine misjudges positions of a kind that it never reaches itself. So a bad grade that comes
 * from an estimate is made milder, unless play-outs confirm it.
 */
function confirmed(advisor: Advisor, judgement: Judgement, isOutplayed: boolean): Judgement {
  if (advisor.method === 'exact' || !isAtLeast(judgement.grade, 'inaccuracy')) return judgement;
  const board = parseBoard(judgement.board);
  // A player who beats every stand-in on a small board may know better than the estimate.
  const unproved = isOutplayed && board.items.length <= 16 ? 'good' : 'inaccuracy';
  // The general search plays too weakly for its play-outs to judge a person.
  const proved = advisor.method === 'network' ? byPlayOuts(advisor, board, judgement) : undefined;
  const grade = proved ?? unproved;
  return isAtLeast(judgement.grade, grade) ? { ...judgement, grade } : judgement;
}

function byPlayOuts(advisor: Advisor, board: Board, judgement: Judgement): Grade | undefined {
  if (shareLost(judgement) < WORTH_CHECKING) return undefined;
  const leads: number[] = [];
  let total = 0;
  for (const { pairs, errors } of PLAY_OUT_STAGES) {
    while (leads.length < pairs) {
      const seed = `${judgement.board} ${leads.length}`;
      const [better, worse] = [judgement.best, judgement.played].map((first) =>
        playOut(advisor, board, first, seed),
      );
      leads.push(better - worse);
      total += better;
    }
    const lead = leads.reduce((sum, one) => sum + one) / pairs;
    const error = Math.sqrt(
      leads.reduce((sum, one) => sum + (one - lead) ** 2, 0) / (pairs - 1) / pairs,
    );
    const isSlight = lead + error < (WORTH_CHECKING * total) / pairs;
    if (isSlight || lead <= errors * error) return lead > error ? 'inaccuracy' : 'good';
  }
  return gradeOfShare(leads.reduce((sum, one) => sum + one) / total, 'network');
}

/** The points that the engine makes after `first`. It searches, or it would make slips that people don't. */
function playOut(advisor: Advisor, start: Board, first: Direction, seed: string): number {
  const random = seededRandom(seed);
  const sliders = slidersFor(start);
  let cells = Uint8Array.from(exponentsOf(start));
  let next = { direction: first, value: 0 };
  let points = 0;
  for (let move = 0; move < HORIZON; move++) {
    const slid = new Uint8Array(cells.length);
    points += sliders[DIRECTIONS.indexOf(next.direction)].slide(cells, slid);
    const cell = nthEmpty(slid, Math.floor(random.fraction() * countEmpty(slid)));
    slid[cell] = random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    cells = slid;
    const { moves } = advisor.advise(boardFromExponents(start, cells), QUICK_SEARCH);
    if (moves.length === 0) return points;
    [next] = moves;
  }
  return points + next.value;
}

/**
 * What the new tile was worth, less the mean over all the tiles that could have come. So luck
 * averages to zero for any player, even if the advisor's values are wrong.
 */
export function luckOf(advisor: Advisor, slid: Board, after: Board): number {
  const worth = (board: Board): number =>
    advisor.advise(board, { depth: 1 }).moves.at(0)?.value ?? 0;
  return worth(after) - meanOverNewTiles(slid, worth);
}

function playAndLuckOf(judged: readonly JudgedMove[]): EngineReview['fortune'] {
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
    const most = isAtLeast(slip.grade, 'mistake') ? MOST_POINTS : FEWEST_POINTS;
    const isNearWorse = chosen.some(
      (other) => Math.abs(other.move - slip.move) < EPISODE && cost(other) >= cost(slip),
    );
    if (chosen.length < most && !isNearWorse) chosen.push(slip);
  }
  return chosen.sort((first, second) => first.move - second.move);
}
