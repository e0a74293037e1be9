export * from '../../core/index.ts';
export { formatRoll, parseRoll, parseRolls } from './formats/rolls.ts';
export { type SnakesHistory, snakesGame } from './game.ts';
export { type Board, type BoardOptions, cellOf, createBoard } from './rules/board.ts';
export { classic, mini } from './rules/built-in.ts';
export type { Dice, Roll } from './rules/dice.ts';
export {
  type Course,
  createCourse,
  createRules,
  type RuleOptions,
  type Rules,
  ruleOptions,
} from './rules/house-rules.ts';
export { checkOptions, type GameOptions, type Player } from './rules/options.ts';
export { type GameEvent, type GameState, type Move, newGame, play } from './rules/play.ts';
export { type Step, type StepEvent, step, type Token, tokenOn } from './rules/step.ts';
