import { type Board, exponentsOf } from '#2048/rules/board';
import { formatSize } from '#2048/rules/options';
import { type Advisor, adviceFrom, type Effort, type MoveValue } from '../advisor.ts';
import type { Cells } from './grid.ts';
import { DEEPEST, Search } from './search.ts';

/** With no effort given, go a level deeper while the last one judged fewer boards than this. */
const GLANCE = 500;
/** A level that needs more boards takes seconds, and the next would take hours: give it up. */
const MOST_BOARDS = 20_000_000;

/** An estimating engine for every size and every tile. It needs no download and no solving. */
export function generalAdvisor(): Advisor {
  const searches = new Map<string, Search>();
  const searchFor = (board: Board): Search => {
    const search = searches.get(formatSize(board)) ?? new Search(board);
    searches.set(formatSize(board), search);
    return search;
  };
  return {
    method: 'general',
    advise: (board, effort) =>
      adviceFrom('general', deepen(searchFor(board), Uint8Array.from(exponentsOf(board)), effort)),
  };
}

/** Searches level by level, and gives the values of the last level that it finished. */
function deepen(search: Search, cells: Cells, effort?: Effort): MoveValue[] {
  const deepest = effort && 'depth' in effort ? Math.min(effort.depth, DEEPEST) : DEEPEST;
  const deadline = effort && 'ms' in effort ? performance.now() + effort.ms : Infinity;
  const mustStop = (): boolean => search.judged > MOST_BOARDS || performance.now() > deadline;
  let values = search.run(cells, 1) ?? [];
  for (let depth = 2; depth <= deepest && (effort || search.judged < GLANCE); depth++) {
    const deeper = search.run(cells, depth, mustStop);
    if (!deeper) break;
    values = deeper;
  }
  return values;
}
