// Survival by stage: how often the 4x4 engine gets from a set position to the next large tile.
// An endgame is far shorter than a game, so this tells networks and searches apart cheaply.
//   npx tsx bench/stages.ts [--network FILE] [--from CODE,CODE] [--games N] [--depth D | --ms T]
// Times are CPU time.
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { type Effort, NETWORK_FILE } from '#2048/engine/advisor';
import { CHANCE_OF_FOUR, CHANCE_OF_TWO } from '#2048/engine/grid';
import { loadNetwork, searchMoves } from '#2048/engine/network/advisor';
import type { Network } from '#2048/engine/network/file';
import { quickPlay } from '#2048/engine/self-play';
import { parseBoard } from '#2048/formats/notation';
import { emptyCells, exponentsOf, largestTile, tile } from '#2048/rules/board';
import { DIRECTIONS } from '#2048/rules/lines';
import { type GameState, newGame, play } from '#2048/rules/play';
import { seededRandom } from '#core/chance';
import { margin, mean, printTable, QUICK, shareWithInterval, useCpuClock } from './report.ts';

/** A stage's tiles in reading order, and the tile that it must make. A short code gets two 2s. */
const STAGES: Readonly<Record<string, number>> = {
  '0': 2048,
  dcb: 16_384,
  ed: 32_768,
  edcb: 32_768,
  edcb009a: 32_768,
  fedc: 65_536,
  // The last 512 before 32768: the snake, the block, the block by rows, and the perimeter.
  edcb219a12210011: 32_768,
  eba1dc9212210011: 32_768,
  edc1ba9212210011: 32_768,
  eda0cb9087211111: 32_768,
};
/** The tile is made soon after the board adds up to it, or never. */
const SPARE_MOVES = 300;

const text = { type: 'string' } as const;
const { values: flags } = parseArgs({
  options: { network: text, from: text, games: text, depth: text, ms: text },
});
const advisor = await loadNetwork(readFileSync(flags.network ?? `public/${NETWORK_FILE}`));
const effort: Effort = flags.ms ? { ms: Number(flags.ms) } : { depth: Number(flags.depth ?? 1) };
const games = Number(flags.games ?? (QUICK ? 3 : 400));
useCpuClock();

function startOf(code: string, seed: string): GameState {
  const random = seededRandom(`start ${seed}`);
  let board = parseBoard(code.padEnd(16, '0'));
  for (let added = 0; code.length < 16 && added < 2; added++) {
    const free = emptyCells(board);
    board = board.with(free[random.below(free.length)], tile(2));
  }
  return newGame({ board, seed });
}

function playStage(start: GameState, goal: number) {
  const { network } = advisor;
  const steps: Step[] = [];
  const began = performance.now();
  let state = quickPlay(network.kernel, start, effort, {
    untilSum: goal,
    onMove: (_sum, _outlook, move) => steps.push({ cells: network.kernel.cells.slice(), move }),
  });
  for (let move = 0; move < SPARE_MOVES && largestTile(state.board) < goal; move++) {
    const { best } = advisor.advise(state.board, effort);
    if (!best) break;
    steps.push({ cells: exponentsOf(state.board), move: DIRECTIONS.indexOf(best) });
    state = play(state, best)?.state ?? state;
  }
  const ms = performance.now() - began;
  const won = largestTile(state.board) >= goal;
  // The tile after a winning move changes nothing, and the kernel can't hold a 65536.
  const end = (won ? steps.pop()?.cells : undefined) ?? exponentsOf(state.board);
  return { ms, moves: state.moves, won, luck: luckOf(network, steps, end, goal) };
}

function row(code: string) {
  const goal = STAGES[code] ?? 2 * largestTile(startOf(code, code).board);
  const ends = Array.from({ length: games }, (_, game) =>
    playStage(startOf(code, `stage ${game}`), goal),
  );
  return {
    From: code,
    To: String(goal),
    Games: games,
    'Made, with its 95% interval': shareWithInterval(ends.filter(({ won }) => won).length, games),
    'Without luck': shareWithoutLuck(ends),
    'Mean ms a move': mean(ends.map(({ ms }) => ms)) / mean(ends.map(({ moves }) => moves)),
  };
}

// The luck of the tiles can be taken out of the share of games won. A tile's luck is what the network thinks
// of the board with it, less the mean over every tile that could have come. That is zero on
// average however poor the network is, so subtracting it narrows the interval and keeps the mean.

/** A board as exponents, and the move that was made on it. */
interface Step {
  readonly cells: ArrayLike<number>;
  readonly move: number;
}

/** What a new tile adds to the tile sum, on average. */
const SUM_PER_MOVE = 2 * CHANCE_OF_TWO + 4 * CHANCE_OF_FOUR;
/** The network discounts a goal that is further off. Correcting fully for that would add noise. */
const MOST_WEIGHT = 1.6;

/** The luck of the tiles that followed these steps, of which the last led to `end`. */
function luckOf(
  { kernel, header }: Network,
  steps: readonly Step[],
  end: ArrayLike<number>,
  goal: number,
): number {
  const survivalOf = (board: ArrayLike<number>): number => {
    kernel.cells.set(board);
    kernel.calls.readCells();
    return Math.max(0, ...searchMoves(kernel, { depth: 1 }));
  };
  return steps.reduce((luck, { cells, move }, index) => {
    kernel.cells.set(cells);
    const movesLeft = (goal - kernel.calls.readCells()) / SUM_PER_MOVE;
    kernel.calls.writeCells(move);
    const slid = Array.from(kernel.cells);
    const possible = slid.flatMap((exponent, cell) =>
      exponent > 0
        ? []
        : CHANCE_OF_TWO * survivalOf(slid.with(cell, 1)) +
          CHANCE_OF_FOUR * survivalOf(slid.with(cell, 2)),
    );
    const surprise = survivalOf(steps[index + 1]?.cells ?? end) - mean(possible);
    return luck + surprise * Math.min(MOST_WEIGHT, Math.exp(movesLeft / header.horizon));
  }, 0);
}

/** "78.8% ± 1.3". Luck is a control variate, whose scale is fitted to the games by least squares. */
function shareWithoutLuck(games: readonly { won: boolean; luck: number }[]): string {
  const share = mean(games.map(({ won }) => Number(won)));
  if (share === 0 || share === 1) return '–';
  const centre = mean(games.map(({ luck }) => luck));
  const scale =
    mean(games.map(({ won, luck }) => (Number(won) - share) * luck)) /
    mean(games.map(({ luck }) => (luck - centre) ** 2));
  const percents = games.map(({ won, luck }) => 100 * (Number(won) - scale * luck));
  return `${mean(percents).toFixed(1)}% ± ${margin(percents).toFixed(1)}`;
}

printTable(
  `Survival by stage, with ${JSON.stringify(effort)}`,
  (flags.from?.split(',') ?? Object.keys(STAGES)).map(row),
);
