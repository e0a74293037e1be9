// A board and its rules in words: its name, its squares for screen readers, and how to play.
import type { VNode } from 'preact';
import { printable } from '#core/input';
import { playText } from '#locales/snakes-page';
import { directionOf } from '#snakes/drawing/direction';
import { plainLine, playerName } from '#snakes/formats/log';
import { describeRules } from '#snakes/formats/rule-words';
import {
  type Board,
  BUILT_IN_BOARDS,
  jumpFrom,
  questionAt,
  questionsOf,
  rowCount,
  specialsOf,
  squareIn,
} from '#snakes/rules/board';
import { splitFormulas } from '#snakes/rules/formulas';
import { type Course, shownBoard } from '#snakes/rules/house-rules';
import type { GameState } from '#snakes/rules/play';
import { language, say } from '#web/kit/settings';
import type { SnakesTransition } from '../contract.ts';

/** The squares as they are drawn, top row first. A short last row has gaps. */
export function rowsOf(board: Board): (number | undefined)[][] {
  return Array.from({ length: rowCount(board) }, (_, row) =>
    Array.from({ length: board.columns }, (_, column) => squareIn(board, row, column)),
  ).reverse();
}

/** A square's number, its question, its jump or sign, its label and whatever else is there. */
export function describeSquare(board: Board, square: number, more: readonly string[] = []): string {
  const text = say(playText);
  const question = questionsOf(board).get(square);
  const asks = question && text.asks({ ask: inSentence(question.ask) });
  const label = printable(board.labels.get(square) ?? '');
  const finish = square === board.squares && text.finish;
  return [square, describeEffect(board, square), finish, label, asks, ...more]
    .filter(Boolean)
    .join(text.comma);
}

/**
 * A question's text as plain words within a sentence. Unicode's isolates keep a text that runs from
 * right to left in one piece, and its formulas from left to right.
 */
function inSentence(text: string): string {
  if (directionOf(text) === 'ltr') return plainLine(text);
  const parts = splitFormulas(text).map((part) =>
    part.isFormula ? `\u2066${plainLine(`$$${part.text}$$`)}\u2069` : printable(part.text),
  );
  return `\u2067${parts.join('')}\u2069`;
}

/** What is told of a move, with its question and its key each running in its own direction. */
export function withDirections(told: string, { state, events }: SnakesTransition): string {
  const met = events.find((event) => 'index' in event);
  if (!met) return told;
  const { ask, answer = '' } = questionAt(state.course.board, met.index);
  const key = plainLine(answer);
  const withKey = told.endsWith(key)
    ? told.slice(0, told.length - key.length) + inSentence(answer)
    : told;
  return withKey.replace(plainLine(ask), () => inSentence(ask));
}

function describeEffect(board: Board, square: number): string | undefined {
  const text = say(playText);
  const special = specialsOf(board).get(square);
  if (typeof special === 'string') return text.special[special];
  const to = jumpFrom(board, square);
  if (to === undefined) return undefined;
  if (special) return to > square ? text.forwardTo({ to }) : text.backTo({ to });
  return to > square ? text.ladderTo({ to }) : text.snakeTo({ to });
}

/** The board for screen readers, which can read it without making a move. */
export function BoardTable({ state }: { readonly state: GameState }): VNode {
  const board = shownBoard(state.course);
  const namesOn = (square: number): string[] =>
    state.squares.flatMap((standing, seat) => (standing === square ? seatName(state, seat) : []));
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

export function RuleList({ course }: { readonly course: Course }): VNode {
  return (
    <ol class="bulleted stack gap-1">
      {describeRules(course, language.value).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}

/** The name of the player in a seat, or of the one whose turn it is. */
export function seatName({ players, current }: GameState, seat = current): string {
  return playerName(players, seat, language.value);
}

/** A board's title, translated if the board is built in. Without a title it goes by its size. */
export function boardName({ title, squares }: Pick<Board, 'title' | 'squares'>): string {
  const text = say(playText);
  const builtIn = builtInName(title) as keyof typeof text.boardNames | undefined;
  return builtIn ? text.boardNames[builtIn] : printable(title).trim() || text.untitled({ squares });
}

/** The heading of a game: the title of a board that someone made, or else the name of the game. */
export function gameTitle({ title }: Board): string {
  return (!builtInName(title) && printable(title).trim()) || say(playText).title;
}

function builtInName(title: string): string | undefined {
  return [...BUILT_IN_BOARDS].find(([, board]) => board.title === title)?.[0];
}
