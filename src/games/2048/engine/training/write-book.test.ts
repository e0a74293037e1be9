import { expect, test } from 'vitest';
import { createSolver } from '#2048/endgame/node/index';
import { endgamesIn } from '#2048/endgame/stretches';
import { parseBoard } from '#2048/formats/notation';
import { newGame, play } from '#2048/rules/play';
import { TURNS, turnBoard } from '#2048/rules/turns';
import { loadNetwork } from '../network/advisor.ts';
import { formatNetwork } from '../network/file.ts';
import { createKernel } from '../network/kernel.ts';
import { writeBook } from './write-book.ts';

test('a network that knows nothing else plays an endgame of its book nearly perfectly, in every turn', async () => {
  const { endgames, entries } = await writeBook({}, [{ locked: 0xff, goal: 256, entries: 50_000 }]);
  const header = { layers: [64, 32], horizon: 500, book: endgames, points: Array(64).fill(1) };
  const kernel = await createKernel(header);
  const advisor = await loadNetwork(await formatNetwork({ header, kernel, book: entries }));
  const solver = createSolver({ threads: 1 });
  const counts = { moves: 0, best: 0 };
  for (const [seed, turn] of TURNS.entries()) {
    let state = newGame({ board: turnBoard(parseBoard('fedc89ab11120011'), turn), seed });
    for (let move = 0; move < 40; move++) {
      const position = endgamesIn(state.board).find(({ goal }) => goal === 256);
      const moves = Object.entries(await solver.chances(position));
      if (moves.length === 0) break;
      const advised = advisor.advise(state.board, { ms: 1 }).best;
      counts.moves++;
      counts.best += Number(moves[0][1] - Object.fromEntries(moves)[advised] < 0.0001);
      state = play(state, moves[0][0]).state;
    }
  }
  expect(counts.moves).toBeGreaterThan(200);
  expect(counts.best / counts.moves).toBeGreaterThan(0.97);
});
