export * from '#core/index';
export {
  type AnalysisOptions,
  analyze,
  distributionCsv,
  transitionCsv,
} from './analysis/analyze.ts';
export { type Bar, histogram } from './analysis/distribution.ts';
export { chanceAhead, type Rivals } from './analysis/luck.ts';
export { type LiveChances, liveChances } from './analysis/model.ts';
export type {
  Analysis,
  Figure,
  JumpAnalysis,
  Length,
  Margin,
  Obstacle,
  PlayersAnalysis,
} from './analysis/result.ts';
export { describeAnalysis, describeChange } from './analysis/sentences.ts';
export { type DrawingOptions, drawBoard } from './drawing/picture.ts';
export { type BoardPace, type BoardPlan, formatBoard } from './formats/board-data.ts';
export {
  parseBoard,
  parseQuestions,
  type QuestionOptions,
  type ReadBoard,
  type ReadQuestions,
} from './formats/board-file.ts';
export {
  closing,
  greeting,
  logLines,
  type MissedQuestion,
  missedQuestions,
} from './formats/log.ts';
export { formatQuestions } from './formats/question-file.ts';
export { describeRules } from './formats/rule-words.ts';
export { formatRoll, parseRoll } from './formats/typed.ts';
export { type SnakesHistory, snakesGame } from './game.ts';
export { type BoardRequest, generateBoard, type QuizBoardRequest } from './generator/generate.ts';
export {
  type Board,
  type BoardOptions,
  cellOf,
  classic,
  createBoard,
  mini,
  type Special,
} from './rules/board.ts';
export type { Dice, Roll } from './rules/dice.ts';
export {
  type Course,
  createCourse,
  createRules,
  type RuleOptions,
  type Rules,
  ruleOptions,
} from './rules/house-rules.ts';
export { type Mark, markAnswer } from './rules/marking.ts';
export {
  type AskedQuestion,
  checkOptions,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Move,
  type NewGameOptions,
  newGame,
  type Player,
  play,
  type WaitingQuestion,
} from './rules/play.ts';
export type { Question } from './rules/question.ts';
export { spreadQuestions } from './rules/spread.ts';
export type { Answer } from './rules/step.ts';
