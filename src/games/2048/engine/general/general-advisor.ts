import { type Board, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { formatSize } from '#2048/rules/options';
import { type Advice, type Advisor, adviceFrom, type Effort, type MoveValue } from '../advisor.ts';
import { Fate } from '../fate.ts';
import { BLOCKED, type Cells } from './grid.ts';
import { DEEPEST, Search } from './search.ts';

/** With no effort given, go a level deeper while the last one judged fewer boards than this. */
const GLANCE = 500;
/** A level that needs more boards takes seconds, and the next would take hours: give it up. */
const MOST_BOARDS = 20_000_000;

/** An estimating engine for every size and every tile. It needs no download and no solving. */
export function generalAdvisor(): Advisor {
  const tools = new Map<string, readonly [Search, Fate]>();
  return {
    method: 'general',
    advise(board, effort) {
      const [search, fate] = tools.get(formatSize(board)) ?? [new Search(board), new Fate(board)];
      tools.set(formatSize(board), [search, fate]);
      return Array.from(deepen(search, fate, board, effort)).at(-1) ?? adviceFrom('general', []);
    },
  };
}

/** The advice at each depth from 1. It ends early at a depth that is too deep for the board. */
export function generalAdviceByDepth(board: Board, depth: number): Iterable<Advice> {
  return deepen(new Search(board), new Fate(board), board, { depth });
}

function* deepen(search: Search, fate: Fate, board: Board, effort?: Effort): Iterable<Advice> {
  const cells = Uint8Array.from(exponentsOf(board));
  const deepest = effort && 'depth' in effort ? Math.min(effort.depth, DEEPEST) : DEEPEST;
  const deadline = effort && 'ms' in effort ? performance.now() + effort.ms : Infinity;
  const mustStop = (): boolean => search.judged > MOST_BOARDS || performance.now() > deadline;
  let judged = 1;
  let values = search.run(cells, 1);
  for (let depth = 2; values; depth++) {
    yield adviceFrom('general', shunDeath(fate, cells, values));
    // Levels grow ever more slowly, hence the spare factor.
    const isHopeless = search.judged ** 2 / judged > 2 * MOST_BOARDS;
    judged = search.judged;
    if (depth > deepest || isHopeless || (!effort && judged >= GLANCE)) return;
    values = search.run(cells, depth, mustStop);
  }
}

function shunDeath(fate: Fate, cells: Cells, moves: readonly MoveValue[]): MoveValue[] {
  const values = fate.shunDeath(
    cells,
    DIRECTIONS.map((way) => moves.find(({ direction }) => direction === way)?.value ?? BLOCKED),
  );
  return moves.map(({ direction }) => ({
    direction,
    value: values[DIRECTIONS.indexOf(direction)],
  }));
}
