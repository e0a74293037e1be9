import type { Verdict } from '#2048/coach/result';
import type { Advisor } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, countEmpty, Slider } from '#2048/engine/general/grid';
import { parseBoard } from '#2048/formats/position';
import { type Board, boardFromExponents, exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';

export interface PlayOuts {
  readonly advisor: Advisor;
  readonly depth: number;
  readonly pairs: number;
  /** A play-out stops after this many moves, if it lives so long. */
  readonly horizon: number;
}

/** For each pair of play-outs on one stream of tiles: the best move's points less the played one's. */
export function advantages({ board, best, played }: Verdict, plan: PlayOuts): number[] {
  const start = parseBoard(board);
  return Array.from({ length: plan.pairs }, (_, pair) => {
    const seed = `${board} ${pair}`;
    return playOut(start, best, seed, plan) - playOut(start, played, seed, plan);
  });
}

function playOut(start: Board, first: Direction, seed: string, plan: PlayOuts): number {
  const random = seededRandom(seed);
  const sliders = Object.fromEntries(DIRECTIONS.map((way) => [way, new Slider(way, start)]));
  let cells = Uint8Array.from(exponentsOf(start));
  let direction: Direction | null = first;
  let points = 0;
  for (let move = 0; direction && move < plan.horizon; move++) {
    const slid = new Uint8Array(cells.length);
    points += sliders[direction].slide(cells, slid);
    let skipped = Math.floor(random.fraction() * countEmpty(slid));
    const cell = slid.findIndex((exponent) => exponent === 0 && skipped-- === 0);
    slid[cell] = random.fraction() < CHANCE_OF_FOUR ? 2 : 1;
    cells = slid;
    direction = plan.advisor.advise(boardFromExponents(start, cells), plan).best;
  }
  return points;
}
