// Turns a game into what the coach reads, and the coach's advice back into moves.
import { formatMove, parseBoard, parseMove } from '#2048/formats/notation';
import { game2048, type History2048 } from '#2048/game';
import { type Board, exponentsOf, largestTile } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { checkOptions, newGame, play } from '#2048/rules/play';
import { checkHistory, History } from '#core/history';
import { badArgument } from '#core/input';
import { checkGoal } from './goal.ts';
import type { GradedMove, Verdict } from './result.ts';
import type { Play } from './stand-in/player.ts';

const LINE_LENGTH = 8;

export function checkGame2048(history: History2048): History2048 {
  if (checkHistory(history).game.id === game2048.id) return history;
  throw badArgument('history', 'new History(game2048, …)', history);
}

/** The goal that was asked for, or else twice the game's largest tile. */
export function goalOf(history: History2048, goal?: number): number {
  const { board } = checkGame2048(history).state;
  return goal === undefined ? 2 * largestTile(board) : checkGoal(goal);
}

/** The moves up to the cursor, or only the last `most` of them. */
export function playOf(history: History2048, most = Number.POSITIVE_INFINITY): Play {
  const from = Math.max(0, history.cursor - most);
  const positions = [Uint8Array.from(exponentsOf(history.stateAt(from).board))];
  const directions: Direction[] = [];
  for (const { state, move } of history.transitions(from)) {
    positions.push(Uint8Array.from(exponentsOf(state.board)));
    directions.push(move.direction);
  }
  return { size: history.options.size, positions, directions };
}

/** The best move. If that was played and proved fatal, the safer one. */
export function betterMove({ played, best, fatal }: Verdict): Direction {
  return played === best && fatal ? fatal.safer : best;
}

/** The better move, and a few after it by `choose`. The new tiles are random, and not chosen to suit. */
export function exampleLine(move: GradedMove, choose: (board: Board) => Direction): string {
  let state = newGame({ board: parseBoard(move.board), seed: move.board });
  const words: string[] = [];
  while (words.length < LINE_LENGTH && !state.over) {
    const transition = play(state, words.length === 0 ? betterMove(move) : choose(state.board));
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
