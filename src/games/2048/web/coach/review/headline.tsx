import type { VNode } from 'preact';
import { reviewText } from '#locales/review';
import { say } from '#web/kit/settings';

export function formatAccuracy(accuracy: number): string {
  return accuracy.toFixed(accuracy < 100 ? 1 : 0);
}

/** The one figure for the whole game. */
export function Headline({ accuracy }: { readonly accuracy?: number }): VNode {
  return (
    <dl class="accuracy" style={{ '--accuracy': (accuracy ?? 0) / 100 }}>
      <dt>{say(reviewText).accuracy}</dt>
      <dd>{accuracy === undefined ? '–' : formatAccuracy(accuracy)}</dd>
    </dl>
  );
}
