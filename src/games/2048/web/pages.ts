// The pages besides play. This file loads on demand too, since the bundler adds to it a long list of
// the files that each page needs.
import type { Plugin2048 } from './types.ts';

const PAGES: Readonly<Record<string, () => ReturnType<Plugin2048['loadPage']>>> = {
  challenge: () => import('./challenge-page.tsx'),
  review: () => import('./coach/review/page.tsx'),
  progress: () => import('./coach/progress/page.tsx'),
  puzzles: () => import('./coach/progress/puzzles-page.tsx'),
  lesson: () => import('./coach/progress/lesson-page.tsx'),
  position: () => import('./analysis/position-page.tsx'),
  analysis: () => import('./analysis/analysis-page.tsx'),
  drill: () => import('./analysis/drill-page.tsx'),
  endgames: () => import('./endgames/page.tsx'),
};

export const loadPage: Plugin2048['loadPage'] = async (name) =>
  Object.hasOwn(PAGES, name) ? PAGES[name]() : undefined;

export const loadRoomViews: Plugin2048['loadRoomViews'] = async () =>
  (await import('./race/views.tsx')).views;

export const loadArchive: Plugin2048['loadArchive'] = async () =>
  (await import('./archive.tsx')).archive;
