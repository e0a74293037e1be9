// The latest finished reviews, in any view and toward any goal, so that a reload needn't make them again.
import { REVIEW_VERSION } from '#2048/coach/result';
import type { Grading, ReviewRequest } from '#2048/coach/review';
import { methodFor, NETWORK_FILE } from '#2048/engine/advisor';
import { formatBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import { fileCache } from '#web/kit/storage';

const MOST_KEPT = 12;

const folder = (): URL => new URL('reviews/', document.baseURI);

/** Gives a kept review, or else makes one and keeps it. */
export async function keptOr(
  history: History2048,
  request: ReviewRequest,
  make: () => Promise<Grading>,
): Promise<Grading> {
  const { moves, score, board } = history.state;
  const game = [history.identity?.id, history.seed, moves, score, formatBoard(board)];
  const name = [REVIEW_VERSION, NETWORK_FILE, request.view, request.goal, ...game].join(' ');
  const url = new URL(`?${encodeURIComponent(name)}`, folder());
  const kept = await fileCache.read(url);
  const known = kept && (await new Response(kept).json().catch(() => undefined));
  if (known) return known as Grading;
  const grading = await make();
  // The general search may have stood in for a network that can be loaded next time.
  const isFallback =
    grading.engine?.method === 'general' && methodFor(history.options.size, false) !== 'general';
  if (isFallback) return grading;
  await fileCache.write(url, new TextEncoder().encode(JSON.stringify(grading)));
  await fileCache.keepLatest(folder(), MOST_KEPT);
  return grading;
}

/** Call it when a better engine has become available. */
export function forgetReviews(): Promise<void> {
  return fileCache.keepLatest(folder(), 0);
}
