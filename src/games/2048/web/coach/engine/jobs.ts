export type { JobTools } from '#2048/coach/worker';
