// Tables for a spreadsheet. They hold numbers only, so no cell needs quoting.
import { refuse } from '#locales/analysis';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { tokenOn } from '#snakes/rules/step';
import { WORK } from './budget.ts';
import { buildModel } from './model.ts';
import type { Length } from './result.ts';

/** A row for each length. Where games can go on longer, the last cumulative chance shows it. */
export function distributionCsv({ distribution }: Length): string {
  let cumulative = 0;
  const rows = distribution.slice(1).map((chance, index) => {
    cumulative += chance;
    return [index + 1, chance, Math.min(1, cumulative)].join();
  });
  return lines(['turns,probability,cumulative', ...rows]);
}

/** The chance that one player's whole turn leads from the row's square to the column's. */
export function transitionCsv(course: Course): string {
  if (checkCourse(course).rules.dice.kind === 'cycle') throw refuse('matrix-with-cycle');
  const { graph, turn } = buildModel(course);
  const squares = Array.from({ length: course.board.squares }, (_, square) => square);
  // Without extra rolls, a turn from one square touches only that square's edges.
  if (graph.phases > 1 && squares.length * turn.work > WORK.matrix) throw refuse('too-much-work');
  const rows = squares.map((from) => {
    const { cloud, finished } = turn.playToken(tokenOn(from));
    return [from, ...squares.map((to) => cloud[to * graph.phases]), finished].join();
  });
  const finish = [squares.length, ...squares.map(() => 0), 1].join();
  return lines([['from', ...squares, squares.length].join(), ...rows, finish]);
}

function lines(rows: readonly string[]): string {
  return `${rows.join('\r\n')}\r\n`;
}
