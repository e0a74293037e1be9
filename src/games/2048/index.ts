export * from '#core/index';
export { GameController, type GameModel, type GameView } from './controller.ts';
export { readGames } from './formats/game-file.ts';
export {
  formatBoard,
  formatMove,
  parseBoard,
  parseDirections,
  parseMove,
  parseSize,
} from './formats/notation.ts';
export { encodeReplay, formatReplay, parseReplay } from './formats/verse.ts';
export { game2048, type History2048 } from './game.ts';
export {
  type Board,
  EMPTY,
  emptyBoard,
  emptyCells,
  largestTile,
  type TileObject,
  tile,
  tileValue,
} from './rules/board.ts';
export { type Cell, Gameboard, type Size } from './rules/gameboard.ts';
export { DIRECTIONS, type Direction, linesToward } from './rules/lines.ts';
export { type ActionToken, collapse, condense, convert, type MoveOrder } from './rules/merge.ts';
export {
  checkOptions,
  formatSize,
  type GameEvent,
  type GameOptions,
  type GameState,
  type Move,
  type NewTile,
  newGame,
  play,
} from './rules/play.ts';
export { legalMoves, type Slide, slide } from './rules/slide.ts';
