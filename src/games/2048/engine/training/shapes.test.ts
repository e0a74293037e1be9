import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { NETWORK_FILE } from '../method.ts';
import { formatCheckpoint, parseCheckpoint } from './checkpoint.ts';
import { takeSeat } from './learner.ts';
import { startTrainingFrom } from './shapes.ts';

test('training that starts from a network plays like it, also once it is saved', async () => {
  const training = await startTrainingFrom(readFileSync(`public/${NETWORK_FILE}`));
  for (const each of [training, await parseCheckpoint(formatCheckpoint(training))]) {
    const learner = await takeSeat(each.addSeat(), 'games');
    // An untrained network lasts a few hundred moves.
    expect(Math.max(learner.playGame(), learner.playGame())).toBeGreaterThan(5000);
  }
});
