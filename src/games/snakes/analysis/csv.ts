// These tables hold none of the board's text, so no cell needs quoting.
import { refuse } from '#locales/analysis';
import { specialsOf } from '#snakes/rules/board';
import { type Course, checkCourse } from '#snakes/rules/house-rules';
import { checkRight } from '#snakes/rules/options';
import { nodeOf } from '#snakes/rules/roll-graph';
import { WORK } from './budget.ts';
import { buildModel } from './model.ts';
import type { Length } from './result.ts';

/**
 * A row for each length of game. If games can be longer still, the last cumulative chance is below
 * 1.
 */
export function distributionCsv({ distribution }: Length): string {
  let cumulative = 0;
  const rows = distribution.slice(1).map((chance, index) => {
    cumulative += chance;
    return [index + 1, chance, Math.min(1, cumulative)].join();
  });
  return lines(['turns,probability,cumulative', ...rows]);
}

/**
 * The chance that one player's whole turn leads from the row's square to the column's. A square that
 * misses a turn has a second row and column, such as `5 miss`, for a token that has yet to miss it.
 */
export function transitionCsv(course: Course, { right }: { readonly right?: number } = {}): string {
  if (checkCourse(course).rules.dice.kind === 'cycle') throw refuse('matrix-with-cycle');
  const { graph, turn } = buildModel(course, checkRight(right));
  const { board } = course;
  const states = Array.from({ length: board.squares }, (_, square) => {
    const ready = { name: `${square}`, node: nodeOf(graph, square) };
    if (specialsOf(board).get(square) !== 'miss') return [ready];
    return [ready, { name: `${square} miss`, node: nodeOf(graph, square, 'missed') }];
  }).flat();
  // Without extra rolls, a turn from one square touches only that square's edges.
  const hasExtraRolls = graph.phaseList.some(({ kind }) => kind === 'extra');
  if (hasExtraRolls && states.length * turn.work > WORK.matrix) throw refuse('too-much-work');
  const rows = states.map(({ name, node }) => {
    const { occupancy, finished } = turn.playFrom({ node, turnStart: node });
    return [name, ...states.map((to) => occupancy[to.node]), finished].join();
  });
  const finish = [board.squares, ...states.map(() => 0), 1].join();
  return lines([
    ['from', ...states.map(({ name }) => name), board.squares].join(),
    ...rows,
    finish,
  ]);
}

function lines(rows: readonly string[]): string {
  return `${rows.join('\r\n')}\r\n`;
}
