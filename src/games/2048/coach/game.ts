// Turns a game into what the coach reads, and the coach's advice back into moves.
import { slidersFor, tileSum } from '#2048/engine/grid';
import { formatMove, parseBoard, parseMove } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { type Board, exponentsOf, largestTile } from '#2048/rules/board';
import type { Size } from '#2048/rules/gameboard';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { checkOptions, formatSize, newGame, play } from '#2048/rules/play';
import { checkHistory, History } from '#core/history';
import { badArgument } from '#core/input';
import { checkGoal, type GoalOption } from './goal.ts';
import type { GradedMove } from './result.ts';
import { type Play, positionAt } from './stand-in/player.ts';

const LINE_LENGTH = 8;
/** A tile is newly made while all the tiles sum to less than this many times its value. */
const JUST_MADE = 1.25;

export interface CoachOptions extends GoalOption {
  /** Other games by the same player. With them the coach knows the player better than from one. */
  readonly games?: readonly History2048[];
}

export function checkGame2048(history: History2048): History2048 {
  if (checkHistory(history).game.id === game2048.id) return history;
  throw badArgument('history', 'new History(game2048, …)', history);
}

/**
 * The goal that was asked for. Otherwise the game's largest tile, if it won with that or stopped
 * just after making it, or else the next.
 */
export function goalOf(history: History2048, goal?: number): number {
  const { board, target, over } = checkGame2048(history).state;
  if (goal !== undefined) return checkGoal(goal);
  const largest = largestTile(board);
  const isFresh = !over && tileSum(exponentsOf(board)) < JUST_MADE * largest;
  const isEarned = largest > Math.max(4, largestTile(history.stateAt(0).board));
  return isEarned && (largest >= target || isFresh) ? largest : 2 * largest;
}

/** The moves up to the cursor. It slides bare cells, since a hint reads the whole game every time. */
export function playOf(history: History2048): Play {
  const { size } = history.options;
  const moves = history.moves.slice(0, history.cursor);
  const sliders = slidersFor(size);
  const cells = new Uint8Array((moves.length + 1) * size.rows * size.columns);
  const directions = moves.map(({ direction }) => direction);
  const whole = { size, cells, directions, isOver: history.state.over };
  cells.set(exponentsOf(history.stateAt(0).board));
  for (const [at, { direction, tile }] of moves.entries()) {
    const after = positionAt(whole, at + 1);
    sliders[DIRECTIONS.indexOf(direction)].slide(positionAt(whole, at), after);
    if (tile) after[tile.cell.row * size.columns + tile.cell.column] = Math.log2(tile.value);
  }
  return whole;
}

/** The move that made a tile, or 0 if the game began with it. */
export function moveThatMade({ size, cells }: Play, tile: number): number | undefined {
  const exponent = Math.log2(tile);
  const at = cells.findIndex((cell) => cell >= exponent);
  return at < 0 ? undefined : Math.floor(at / (size.rows * size.columns));
}

/** A player's other games, as far as they are of the same size. */
export function playsOf(games: readonly History2048[] = [], size: Size): Play[] {
  if (!Array.isArray(games)) throw badArgument('games', '[history, …]', games);
  return games
    .filter((game) => formatSize(checkGame2048(game).options.size) === formatSize(size))
    .map(playOf);
}

/** The better move, and a few after it by `choose`. The new tiles are random, and not chosen to suit. */
export function exampleLine(move: GradedMove, choose: (board: Board) => Direction): string {
  let state = newGame({ board: parseBoard(move.board), seed: move.board });
  const words: string[] = [];
  while (words.length < LINE_LENGTH && !state.over) {
    const transition = play(state, words.length === 0 ? move.best : choose(state.board));
    if (!transition) break;
    words.push(formatMove(transition.move));
    state = transition.state;
  }
  return words.join(' ');
}

/** An example line as a game, to step through. */
export function lineOf(board: string, line: string): History2048 {
  const history = new History(game2048, checkOptions({ board: parseBoard(board) }), board);
  for (const word of line.split(' ')) history.play(parseMove(word));
  return history;
}
