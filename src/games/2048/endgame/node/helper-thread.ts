// The script of a thread that helps to solve an endgame.
import { workerData } from 'node:worker_threads';
import { helpSweep } from '../kernel.ts';

await helpSweep(workerData);
