// A board and its rules as the JSON data that files, records and links hold.
import * as v from 'valibot';
import { checkShape, checkVersion } from '#core/shape';
import { createBoard, questionsOf, specialsOf } from '#snakes/rules/board';
import { type Course, createCourse, createRules, ruleOptions } from '#snakes/rules/house-rules';

export const BOARD_VERSION = 2;

const numbers = v.pipe(v.array(v.number()), v.readonly());
const squareKey = v.pipe(v.string(), v.digits());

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
    wrong: v.string(),
  }),
);

const boardSchema = v.object({
  version: v.picklist([1, BOARD_VERSION]),
  title: v.optional(v.string()),
  squares: v.number(),
  columns: v.optional(v.number()),
  jumps: v.record(squareKey, v.number()),
  labels: v.optional(v.record(squareKey, v.string())),
  specials: v.optional(v.record(squareKey, v.union([v.picklist(['miss', 'again']), v.number()]))),
  questions: v.optional(
    v.record(squareKey, v.object({ ask: v.string(), answer: v.optional(v.string()) })),
  ),
  rules: v.optional(ruleOptionsSchema),
});

export type BoardData = v.InferOutput<typeof boardSchema>;

/** A board that uses nothing of version 2 is written as version 1, which every release reads. */
export function toBoardData({ board, rules }: Course): BoardData {
  const houseRules = ruleOptions(rules);
  const [specials, questions] = [specialsOf(board), questionsOf(board)];
  return {
    version: specials.size > 0 || questions.size > 0 || houseRules.wrong ? BOARD_VERSION : 1,
    ...(board.title !== '' && { title: board.title }),
    squares: board.squares,
    columns: board.columns,
    jumps: Object.fromEntries(board.jumps),
    ...(board.labels.size > 0 && { labels: Object.fromEntries(board.labels) }),
    ...(specials.size > 0 && { specials: Object.fromEntries(specials) }),
    ...(questions.size > 0 && { questions: Object.fromEntries(questions) }),
    ...(Object.keys(houseRules).length > 0 && { rules: houseRules }),
  };
}

/** Strict, for data that the project wrote itself. */
export function fromBoardData(data: unknown): Course {
  const { version } = checkShape(v.object({ version: v.number() }), data);
  checkVersion('board', version, BOARD_VERSION);
  const { version: _, rules, ...board } = checkShape(boardSchema, data);
  return createCourse(createBoard(board), createRules(rules));
}
