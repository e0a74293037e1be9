export { finishInSlices, finishNow, type LongWork, type WorkOptions } from '#play/long-work';
export type { Advice, Advisor, Effort, Method, MoveValue } from './advisor.ts';
export { generalAdvisor } from './general-advisor.ts';
export { loadNetwork } from './network/advisor.ts';
export { ExactAdvisor } from './solver/exact-advisor.ts';
export { formatSolution, parseSolution, type Solution, solve } from './solver/solve.ts';
