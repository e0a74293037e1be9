export type { Advice, Advisor, Effort, Method, MoveValue } from './advisor.ts';
export { generalAdvisor } from './general/general-advisor.ts';
export { finishInSlices, finishNow, type LongWork, type WorkOptions } from './long-work.ts';
export { loadNetwork } from './network/advisor.ts';
export { ExactAdvisor } from './solver/exact-advisor.ts';
export { formatSolution, parseSolution } from './solver/solution-file.ts';
export { type Solution, solve } from './solver/solve.ts';
