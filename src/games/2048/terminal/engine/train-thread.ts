import { type Learner, type Seat, takeSeat } from '#2048/engine/training/learner';
import { serveParent } from './threads.ts';

let learner: Learner;

const api = {
  async join(seat: Seat, seed: string): Promise<void> {
    learner = await takeSeat(seat, seed);
  },
  /** Learns, then shows what it can do in one whole game. */
  round: (moves: number, rate: number, faultRisk: number) => ({
    learned: learner.learn(moves, rate, faultRisk),
    lasted: learner.playGame(),
  }),
};

export type TrainThread = typeof api;

serveParent(api);
