// How the 4x4 network judges boards that a person made and it never would: the largest tile off
// the corners, or the large tiles out of order. Where it prefers another move to the one played,
// play-outs from both moves say how much was really lost.
//   npx tsx bench/people.ts REPLAY [NETWORK]
import { readFileSync } from 'node:fs';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { quickPlay } from '#2048/engine/self-play';
import { readGames } from '#2048/index';
import { type Board, exponentsOf, tileValue } from '#2048/rules/board';
import type { Direction } from '#2048/rules/lines';
import { newGame, play } from '#2048/rules/play';
import { margin, mean, meanWithMargin, printTable, QUICK } from './report.ts';

const SAMPLES = QUICK ? 2 : 40;
const PAIRS = QUICK ? 2 : 150;
/** A play-out has survived once it has added this to the tile sum: about 470 moves. */
const ADDED_SUM = 1024;
const CORNERS = [0, 3, 12, 15];

const [replay, file = `public/${NETWORK_FILE}`] = process.argv.slice(2);
const advisor = await loadNetwork(readFileSync(file));
const [game] = readGames(readFileSync(replay));

/** Among the tiles from 512 up, the largest is in no corner, or one is apart from the next larger. */
function isDisordered(board: Board): boolean {
  const cells = exponentsOf(board);
  const chain = Array.from(cells.keys())
    .filter((cell) => cells[cell] >= 9)
    .toSorted((first, second) => cells[second] - cells[first]);
  const distance = (first: number, second: number): number =>
    Math.abs((first % 4) - (second % 4)) + Math.abs((first >> 2) - (second >> 2));
  return chain.some((cell, rank) =>
    rank === 0 ? !CORNERS.includes(cell) : distance(cell, chain[rank - 1]) > 1,
  );
}

function survives(board: Board, first: Direction, seed: string): number {
  const start = play(newGame({ board, seed }), first)?.state;
  const untilSum = board.items.reduce((sum, item) => sum + tileValue(item), ADDED_SUM);
  return Number(
    start !== undefined &&
      !quickPlay(advisor.network.kernel, start, { depth: 1 }, { untilSum }).over,
  );
}

const judged = game.moves.flatMap(({ direction: played }, index) => {
  const { board } = game.stateAt(index);
  if (!isDisordered(board)) return [];
  const { moves } = advisor.advise(board, { depth: 3 });
  const [best] = moves;
  const claimed =
    1 - (moves.find(({ direction }) => direction === played)?.value ?? 0) / best.value;
  return [{ board, played, best: best.direction, claimed }];
});

function row(least: number) {
  const flagged = judged.filter(({ claimed }) => claimed > least);
  const stride = Math.ceil(flagged.length / SAMPLES);
  const sample = flagged.filter((_, index) => index % stride === 0);
  const losses = sample.map(({ board, played, best }, index) =>
    Array.from({ length: PAIRS }, (_, pair) => {
      const seed = `people ${index} ${pair}`;
      return 100 * (survives(board, best, seed) - survives(board, played, seed));
    }),
  );
  return {
    'Said to lose over': `${least * 100}%`,
    Moves: flagged.length,
    Sampled: sample.length,
    'Mean loss claimed, %': 100 * mean(sample.map(({ claimed }) => claimed)),
    'Survival lost in play-outs, points': meanWithMargin(losses.map(mean)),
    'Confirmed beyond the 95% interval': losses.filter((each) => mean(each) > margin(each)).length,
  };
}

printTable(`${judged.length} disordered boards in ${game.moves.length} moves`, [row(0), row(0.05)]);
