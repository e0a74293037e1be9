// One thread of `slideclimb 2048 train`.
import { type Learner, type LearnerSetup, startLearner } from '#2048/engine/training/training';
import { serveParent } from './threads.ts';

let learner: Learner;

const api = {
  async join(setup: LearnerSetup, seed: string): Promise<void> {
    learner = await startLearner(setup, seed);
  },
  /** Learns, and then plays one test game. */
  round: (moves: number, rate: number, faultRisk: number) => ({
    learned: learner.learn(moves, rate, faultRisk),
    lasted: learner.playGame(),
  }),
};

export type TrainThread = typeof api;

serveParent(api);
