import type { VNode } from 'preact';
import { printable } from '#core/text';
import { playText } from '#locales/snakes-page';
import { playerName } from '#snakes/formats/log';
import { type Board, rowCount, squareIn } from '#snakes/rules/board';
import type { GameState } from '#snakes/rules/play';
import { language, say } from '#web/kit/settings';

/** The squares as they are drawn, top row first. A short last row has gaps. */
export function rowsOf(board: Board): (number | undefined)[][] {
  return Array.from({ length: rowCount(board) }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => squareIn(board, row, column)),
  ).reverse();
}

/** A square's number, its jump, its label and whatever else is there. */
export function describeSquare(board: Board, square: number, more: readonly string[] = []): string {
  const text = say(playText);
  const to = board.jumps.get(square);
  const jump = to && (to > square ? text.ladderTo({ to }) : text.snakeTo({ to }));
  const label = printable(board.labels.get(square) ?? '');
  const finish = square === board.squares && text.finish;
  return [square, jump, finish, label, ...more].filter(Boolean).join(text.comma);
}

/** The board for screen readers, which can read it without making a move. */
export function BoardTable({ state }: { readonly state: GameState }): VNode {
  const { board } = state.course;
  const namesOn = (square: number): string[] =>
    state.squares.flatMap((standing, seat) =>
      standing === square ? playerName(state.players, seat, language.value) : [],
    );
  return (
    <div class="unseen">
      <table>
        <caption>{say(playText).board}</caption>
        <tbody>
          {rowsOf(board).map((squares, row) => (
            <tr key={row}>
              {squares.map((square, column) => (
                <td key={column}>{square && describeSquare(board, square, namesOn(square))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
