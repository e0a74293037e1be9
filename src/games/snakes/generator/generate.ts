// Makes a board whose games take a requested time.

import { checkSeed, freshSeed, type Seed } from '#core/chance';
import { checkOptionNames } from '#core/input';
import { refuse } from '#locales/analysis';
import { checkPace, PACE_NAMES, type Pace } from '#snakes/analysis/result';
import {
  type BoardOptions,
  checkSquares,
  createBoard,
  MOST_SQUARES,
  rowCount,
} from '#snakes/rules/board';
import { type Course, createCourse, createRules, type Rules } from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/play';
import { checkQuestions, type Question } from '#snakes/rules/question';
import { questionSquares } from '#snakes/rules/spread';
import { meanRoll } from './designer.ts';
import { BoardSearch, type Constraints, isCloseEnough, tableRatio } from './search.ts';

/** What to generate. Give either `turns` or `minutes`. */
export interface BoardRequest
  extends Partial<Pace>,
    Pick<BoardOptions, 'labels' | 'specials' | 'spareQuestions'> {
  readonly squares: number;
  readonly columns?: number;
  readonly title?: string;
  readonly rules?: Rules;
  readonly seed?: Seed;
  /** One player's mean turns. */
  readonly turns?: number;
  /** The mean length of a game for `players`, with the time that its questions take. */
  readonly minutes?: number;
  readonly players?: number;
  /**
   * All of them go on the board, in this order along the track. With a question every turn they are
   * spare ones instead.
   */
  readonly questions?: readonly Question[];
  /** In place of `questions`: these stay on their squares, and the jumps are laid around them. */
  readonly placedQuestions?: BoardOptions['questions'];
}

/**
 * For a quiz. If no size is given, the board is made just large enough for the questions that go
 * on its squares. If no length is given, it gets one that is usual for its size.
 */
export interface QuizBoardRequest extends Omit<BoardRequest, 'squares'> {
  readonly squares?: number;
  readonly questions: readonly Question[];
}

// biome-ignore format: a list of names reads best in rows
const REQUEST_NAMES = [
  'squares', 'columns', 'title', 'labels', 'specials', 'questions', 'rules', 'seed',
  'placedQuestions', 'spareQuestions', 'turns', 'minutes', 'players', ...PACE_NAMES,
] as const;

/** Snakes and ladders make a game about this many times longer than on an empty board. */
const USUAL_DETOUR = 1.4;
/** With short ones, as where knowing must beat luck, a game takes this share of the usual time. */
const FAIR_SHARE = 0.8;
const FAIR_SIZES_TRIED = 5;
/** Boards that are square, or have one row more. */
const EVEN_SIZES = Array.from({ length: Math.sqrt(MOST_SQUARES) - 3 }, (_, more) => 4 + more)
  .flatMap((side) => [side ** 2, side * (side + 1)])
  .filter((squares) => squares <= MOST_SQUARES);
/** Snakes and ladders leave at least this share of a board's squares free for questions. */
const FREE_SHARE = 0.7;
const SMALLEST_SIDE = 5;
/** Turns that each have a question are slow, so a short lesson needs a smaller board. */
const SIDE_WITH_TURN_QUESTIONS = { least: 4, usual: 7 };

/**
 * A board that always finishes, with a mean within 1% of the one requested. The same request
 * and seed give the same board. With a question every turn, `chanceAhead` is at least 85% on it,
 * unless no such board is found with the size and the length that were asked for.
 *
 * @example
 * generateBoard({ squares: 100, turns: 30, seed: '7' });
 * generateBoard({ questions: [{ ask: '7 × 8?', answer: '56' }], minutes: 15, players: 4 });
 */
export function generateBoard(request: BoardRequest | QuizBoardRequest): Course {
  checkOptionNames(request, REQUEST_NAMES);
  const { title, labels, specials, placedQuestions, turns, minutes, seed = freshSeed() } = request;
  const { rules = createRules() } = request;
  const listed = checkQuestions(request.questions);
  if (listed.length > 0 && placedQuestions) throw refuse('listed-and-placed');
  const [questions, unplaced] = rules.ask === 'turn' ? [[], listed] : [listed, []];
  const spareQuestions = [...unplaced, ...checkQuestions(request.spareQuestions)];
  const length = turns ?? minutes;
  const isLength = length === undefined ? listed.length > 0 : length > 0 && length < Infinity;
  if (!isLength || (turns !== undefined && minutes !== undefined)) throw refuse('bad-wish');
  const unit = minutes === undefined ? 'turns' : 'minutes';
  const players = unit === 'turns' ? 1 : checkPlayerCount(request.players ?? 1);
  const pace = checkPace(
    unit === 'turns' ? { right: request.right, secondsPerQuestion: 0 } : request,
  );
  const turnsPerUnit = unit === 'turns' ? 1 : 60 / pace.secondsPerTurn;

  if (rules.ask === 'turn' && pace.right === 0) throw refuse('never-right');
  if (request.squares === undefined && listed.length === 0) throw refuse('no-size');
  const usualTurns = usualLength({ questions, players, pace }, rules);
  const wantedTurns = length && length * turnsPerUnit;
  const searchOn = (size: number, fairness: Fairness = {}): BoardSearch => {
    const { columns = evenColumns(size) } = request;
    const blank = createCourse(
      createBoard({ squares: size, columns, title, labels, specials, questions: placedQuestions }),
      rules,
    );
    if (rowCount(blank.board) < 2) throw refuse('one-row');
    const room = questionSquares(blank, questions.length).length;
    if (room < questions.length)
      throw refuse('too-many-questions', { count: questions.length, squares: size, room });
    return new BoardSearch({ blank, questions, players, pace, seed: checkSeed(seed), ...fairness });
  };
  const finished = ({ board }: Course): Course =>
    createCourse(createBoard({ ...board, spareQuestions }), rules);

  const squares = checkSquares(
    request.squares ??
      sizeFor(leastSide(questions.length, rules, length), wantedTurns ?? 0, usualTurns),
  );
  if (rules.ask === 'turn') {
    const isPinned = request.squares ?? request.columns ?? labels ?? specials ?? placedQuestions;
    const natural = usualTurns(squares) * FAIR_SHARE;
    const fair = findFair(searchOn, squares, wantedTurns ?? natural, {
      length: length === undefined,
      size: length !== undefined && !isPinned,
    });
    if (fair) return finished(fair);
  }
  const usual = usualTurns(squares);
  const { design, ends } = searchOn(squares).find(wantedTurns ?? usual, usual);
  if (!design) throw refuse('no-board', { squares });
  if (length === undefined || !ends) return finished(design.course);
  const [shortest, longest] = ends.map((end) => end.turns / turnsPerUnit);
  const range = {
    wish: length,
    unit,
    least: roundTo(shortest, Math.ceil),
    most: roundTo(longest, Math.floor),
  };
  const nearest = Number((design.turns / turnsPerUnit).toFixed(2));
  throw length > shortest && length < longest
    ? refuse('no-close-board', { ...range, nearest })
    : refuse('out-of-range', { ...range, squares });
}

/** Gives a rough length, in everyone's turns, of an ordinary board of any size. */
function usualLength(
  { questions, players, pace }: Pick<Constraints, 'questions' | 'players' | 'pace'>,
  rules: Rules,
): (squares: number) => number {
  const roll = meanRoll(rules);
  if (rules.ask === 'turn') {
    const questionTurns = pace.secondsPerQuestion / pace.secondsPerTurn;
    const turnsPerRoll = (tableRatio(players) * (1 + questionTurns)) / pace.right;
    return (squares) => (USUAL_DETOUR * turnsPerRoll * squares) / roll;
  }
  const asking = (questions.length * pace.secondsPerQuestion) / pace.secondsPerTurn;
  return (squares) => (USUAL_DETOUR * players * (squares + asking)) / roll;
}

/** The side of a square board with room for the questions that go on its squares. */
function leastSide(questions: number, { ask }: Rules, length: number | undefined): number {
  if (ask === 'turn') return SIDE_WITH_TURN_QUESTIONS[length === undefined ? 'usual' : 'least'];
  return Math.max(SMALLEST_SIDE, Math.ceil(Math.sqrt(questions / FREE_SHARE)));
}

/** The size of a square board, enlarged for a long game. */
function sizeFor(least: number, turns: number, usualTurns: (squares: number) => number): number {
  let side = least;
  while (usualTurns((side + 1) ** 2) <= turns && side ** 2 < MOST_SQUARES) side++;
  return Math.min(side ** 2, MOST_SQUARES);
}

type Fairness = Pick<Constraints, 'isFair' | 'hasShortJumps'>;

/**
 * A board on which knowing beats luck. Short jumps change the length little, so where the size is
 * free it is corrected after each try. Jumps of any length are tried last.
 */
function findFair(
  searchOn: (squares: number, fairness: Fairness) => BoardSearch,
  squares: number,
  turns: number,
  isFree: { length: boolean; size: boolean },
): Course | undefined {
  const untried = new Set(isFree.size ? EVEN_SIZES : []);
  for (let [size, tries] = [squares, 0]; size && tries < FAIR_SIZES_TRIED; tries++) {
    const design = searchOn(size, { isFair: true, hasShortJumps: true }).findFair(turns);
    if (design && (isFree.length || isCloseEnough(design, turns))) return design.course;
    untried.delete(size);
    const wanted = (size * turns) / (design?.turns ?? turns);
    const miss = (other: number): number => Math.abs(Math.log(other / wanted));
    [size] = [...untried].filter((other) => miss(other) < 0.5).sort((a, b) => miss(a) - miss(b));
  }
  const design = searchOn(squares, { isFair: true }).findFair(turns);
  return isFree.length || isCloseEnough(design, turns) ? design?.course : undefined;
}

/** Columns that leave no gap in the top row, unless the board would be much wider than high. */
function evenColumns(squares: number): number | undefined {
  const side = Math.sqrt(squares);
  for (let columns = Math.ceil(side); columns <= 1.5 * side; columns++) {
    if (squares % columns === 0) return columns;
  }
  return undefined;
}

/** Rounds to three digits, so that the figure in a refusal can be typed into the next request. */
function roundTo(length: number, round: (value: number) => number): number {
  const place = 10 ** (Math.floor(Math.log10(length)) - 2);
  return Number((round(length / place) * place).toPrecision(3));
}
