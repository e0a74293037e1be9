// A user's strict program. install.check.ts compiles it against the installed package.
import {
  formatBoard,
  InputError,
  type MoveOrder,
  newGame,
  parseBoard,
  slide,
} from 'slideclimb/2048';
import { analyze, createCourse, mini } from 'slideclimb/snakes';

const { board, gained, orders } = slide(parseBoard('1120000000000000'), 'left');
const first: MoveOrder<unknown> = orders[0];

function refusalOf(code: string): string | undefined {
  try {
    parseBoard(code);
    return undefined;
  } catch (error) {
    return error instanceof InputError ? error.code : undefined;
  }
}

console.log(
  formatBoard(board),
  gained,
  first.kind,
  formatBoard(newGame({ seed: '7' }).board),
  refusalOf('12!4'),
  analyze(createCourse(mini)).turns.mean?.toFixed(4),
);
