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
import { rollOutcomes, sum } from '#snakes/rules/dice';
import { type Course, createCourse, createRules, type Rules } from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/play';
import { checkQuestions, type Question } from '#snakes/rules/question';
import { questionSquares } from '#snakes/rules/spread';
import { BoardSearch, type Constraints, tableRatio } from './search.ts';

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
/** Snakes and ladders leave at least this share of a board's squares free for questions. */
const FREE_SHARE = 0.7;
const SMALLEST_SIDE = 5;
/** Turns that each have a question are slow, so a short lesson needs a smaller board. */
const SIDE_WITH_TURN_QUESTIONS = { least: 4, usual: 7 };

/**
 * A board that always finishes, with a mean within 1% of the one requested. The same request
 * and seed give the same board.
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
  const squares = checkSquares(
    request.squares ??
      sizeFor(leastSide(questions.length, rules, length), (length ?? 0) * turnsPerUnit, usualTurns),
  );
  const { columns = evenColumns(squares) } = request;
  const blank = createCourse(
    createBoard({ squares, columns, title, labels, specials, questions: placedQuestions }),
    rules,
  );
  if (rowCount(blank.board) < 2) throw refuse('one-row');
  const room = questionSquares(blank, questions.length).length;
  if (room < questions.length)
    throw refuse('too-many-questions', { count: questions.length, squares, room });

  const search = new BoardSearch({ blank, questions, players, pace, seed: checkSeed(seed) });
  const usual = usualTurns(squares);
  const { design, ends } = search.find(length === undefined ? usual : length * turnsPerUnit, usual);
  if (!design) throw refuse('no-board', { squares });
  if (length === undefined || !ends) {
    return createCourse(createBoard({ ...design.course.board, spareQuestions }), rules);
  }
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
  { dice, again, ask }: Rules,
): (squares: number) => number {
  const meanRoll = sum(rollOutcomes(dice, again).map(({ roll, chance }) => sum(roll) * chance));
  if (ask === 'turn') {
    const questionTurns = pace.secondsPerQuestion / pace.secondsPerTurn;
    const turnsPerRoll = (tableRatio(players) * (1 + questionTurns)) / pace.right;
    return (squares) => (USUAL_DETOUR * turnsPerRoll * squares) / meanRoll;
  }
  const asking = (questions.length * pace.secondsPerQuestion) / pace.secondsPerTurn;
  return (squares) => (USUAL_DETOUR * players * (squares + asking)) / meanRoll;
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
