// The script of the thread that gives hints during a game.
import { EngineWorker, JOBS, type WorkerListener } from '#2048/coach/worker';
import { carryInputErrors } from '#core/worker-errors';
import { NODE_PLATFORM } from './engine/advisors.ts';
import { serveParent } from './engine/threads.ts';

export class NodeWorker extends EngineWorker {
  constructor(listener: WorkerListener) {
    super(JOBS, NODE_PLATFORM, listener);
  }
}

carryInputErrors();
serveParent(NodeWorker);
