import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { mistakesOf } from '#2048/coach/review';
import type { History2048 } from '#2048/game';
import type { Host2048 } from '#2048/web/types';
import { useReviewing } from './findings.ts';
import { usePlace } from './place.ts';
import { PuzzleScreen } from './puzzle-screen.tsx';
import { ReviewScreen } from './review-screen.tsx';
import './review.css';

interface ReviewerProps {
  readonly history: History2048;
  readonly host: Host2048;
  readonly query: URLSearchParams;
}

/** One game's review, and the puzzles that come of it. */
export function Reviewer({ history, host, query }: ReviewerProps): VNode {
  const reviewing = useReviewing(history);
  const place = usePlace(query, history.cursor);
  const mistakes = useMemo(() => mistakesOf(reviewing.judged), [reviewing.judged]);
  const { move, isPuzzle } = place.value;
  const playOn = (): void => host.playOn(history, move - 1);
  const puzzle = isPuzzle ? reviewing.judged.at(move - 1) : undefined;
  const shared = { place, mistakes, onPlayOn: playOn };
  return puzzle && puzzle.played !== puzzle.best ? (
    <PuzzleScreen {...shared} puzzle={puzzle} />
  ) : (
    <ReviewScreen {...shared} history={history} reviewing={reviewing} />
  );
}
