// A board and its rules as the JSON data that files, records and links hold.
import * as v from 'valibot';
import { checkLength, checkShape, checkVersion, LIMITS } from '#core/input';
import { InputError, within } from '#core/input-error';
import { allQuestions, createBoard, questionsOf, specialsOf } from '#snakes/rules/board';
import {
  type Course,
  checkCourse,
  createCourse,
  createRules,
  ruleOptions,
} from '#snakes/rules/house-rules';
import { checkPlayerCount } from '#snakes/rules/play';

export const BOARD_VERSION = 3;

const numbers = v.pipe(v.array(v.number()), v.readonly());
const squareKey = v.pipe(v.string(), v.regex(/^[1-9]\d*$/));

const ruleOptionsSchema = v.partial(
  v.object({
    dice: v.string(),
    weights: numbers,
    start: v.number(),
    overshoot: v.string(),
    again: v.string(),
    third: v.string(),
    enter: numbers,
    bump: v.boolean(),
    chain: v.boolean(),
    ask: v.string(),
    wrong: v.string(),
  }),
);

const texts = v.pipe(v.array(v.string()), v.readonly());

const questionSchema = v.object({
  ask: v.string(),
  answer: v.optional(v.string()),
  choices: v.optional(texts),
  accept: v.optional(texts),
  explain: v.optional(v.string()),
});

const courseSchema = v.object({
  version: v.picklist([1, 2, BOARD_VERSION]),
  title: v.optional(v.string()),
  squares: v.number(),
  columns: v.optional(v.number()),
  jumps: v.record(squareKey, v.number()),
  labels: v.optional(v.record(squareKey, v.string())),
  specials: v.optional(v.record(squareKey, v.union([v.picklist(['miss', 'again']), v.number()]))),
  questions: v.optional(v.record(squareKey, questionSchema)),
  spareQuestions: v.optional(v.pipe(v.array(questionSchema), v.readonly())),
  rules: v.optional(ruleOptionsSchema),
});

const paceSchema = v.partial(
  v.object({
    players: v.number(),
    secondsPerTurn: v.number(),
    secondsPerQuestion: v.number(),
    right: v.number(),
  }),
);

const planSchema = v.partial(v.object({ instructions: v.string(), pace: paceSchema }));

export const QUESTION_KEYS = v.keyof(questionSchema).options;
export const PACE_KEYS = v.keyof(paceSchema).options;

const boardSchema = v.object({ ...courseSchema.entries, ...planSchema.entries });

export type BoardData = v.InferOutput<typeof boardSchema>;

/** The players that a board was made for, and how fast they play. What is left out has its default. */
export interface BoardPace {
  readonly players?: number;
  readonly secondsPerTurn?: number;
  readonly secondsPerQuestion?: number;
  /** The chance of a right answer. */
  readonly right?: number;
}

/** A course, with the extras that the workshop saves and a game does not need. */
export interface BoardPlan {
  readonly course: Course;
  /** The maker's own words, which are printed with the rules. */
  readonly instructions?: string;
  readonly pace?: BoardPace;
}

/**
 * The text of a board file.
 *
 * @example
 * writeFileSync('mini.json', formatBoard(createCourse(mini), { pace: { players: 4 } }));
 */
export function formatBoard(course: Course, extras: Omit<BoardPlan, 'course'> = {}): string {
  return `${JSON.stringify(toPlanData({ ...extras, course: checkCourse(course) }), null, 2)}\n`;
}

/**
 * Undefined unless the whole file fits the schema. The lenient reader then takes over, and can name
 * the line at fault.
 */
export function readOwnJson(text: string): BoardPlan | undefined {
  const countQuotes = (json: string): number => json.replace(/\\./g, '').split('"').length;
  if (!text.trimStart().startsWith('{')) return undefined;
  // JSON.parse has no limits of its own.
  if (text.split(/[[{,]/, LIMITS.boardItems).length === LIMITS.boardItems) return undefined;
  const data = unlessRefused(() => v.parse(v.partial(boardSchema, ['version']), JSON.parse(text)));
  // JSON.parse drops a repeated key, and the schema drops an unknown one. Either loses quotes.
  if (!data || countQuotes(JSON.stringify(data)) !== countQuotes(text)) return undefined;
  return unlessRefused(() => fromPlanData({ version: 1, ...data }));
}

/** The lowest that can hold the course, so that the earliest possible release reads it. */
function versionFor({ board, rules }: Course): BoardData['version'] {
  if (rules.ask === 'turn') return 3;
  const questions = allQuestions(board);
  if (questions.some(({ choices, accept, explain }) => choices ?? accept ?? explain)) return 3;
  return questions.length > 0 || specialsOf(board).size > 0 || ruleOptions(rules).wrong ? 2 : 1;
}

export function toBoardData(course: Course): BoardData {
  const { board, rules } = course;
  const houseRules = ruleOptions(rules);
  const [specials, questions] = [specialsOf(board), questionsOf(board)];
  return {
    version: versionFor(course),
    ...(board.title !== '' && { title: board.title }),
    squares: board.squares,
    columns: board.columns,
    jumps: Object.fromEntries(board.jumps),
    ...(board.labels.size > 0 && { labels: Object.fromEntries(board.labels) }),
    ...(specials.size > 0 && { specials: Object.fromEntries(specials) }),
    ...(questions.size > 0 && { questions: Object.fromEntries(questions) }),
    ...(Object.keys(houseRules).length > 0 && { rules: houseRules }),
    ...(board.spareQuestions && { spareQuestions: board.spareQuestions }),
  };
}

/** Strict, for data that the project wrote itself. */
export function fromBoardData(data: unknown): Course {
  const { version } = checkShape(v.object({ version: v.number() }), data);
  checkVersion('board', version, BOARD_VERSION);
  const { version: _, rules, ...board } = checkShape(courseSchema, data);
  return createCourse(createBoard(board), createRules(rules));
}

export function toPlanData({ course, instructions, pace = {} }: BoardPlan): BoardData {
  const extras = {
    ...(instructions && { instructions }),
    ...(Object.values(pace).some((value) => value !== undefined) && { pace }),
  };
  const data = toBoardData(course);
  const needsSecond = data.version === 1 && Object.keys(extras).length > 0;
  return { ...data, ...(needsSecond && { version: 2 }), ...extras };
}

export function fromPlanData(data: unknown): BoardPlan {
  return { course: fromBoardData(data), ...checkExtras(data) };
}

export function checkExtras(data: unknown): Omit<BoardPlan, 'course'> {
  const extras = checkShape(planSchema, data);
  const { instructions = '', pace } = extras;
  within({ named: 'instructions' }, () => checkLength(instructions, LIMITS.instructionsLength));
  within({ named: 'pace' }, () => checkPlayerCount(pace?.players ?? 1));
  return extras;
}

function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof InputError || v.isValiError(error))
      return undefined;
    throw error;
  }
}
