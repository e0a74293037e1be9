import { parentPort } from 'node:worker_threads';
import { generalAdvisor } from '../engine/general/general-advisor.ts';
import { parseBoard } from '../formats/position.ts';

const advisor = generalAdvisor();

parentPort?.on('message', (code: string) =>
  parentPort?.postMessage(advisor.advise(parseBoard(code))),
);
