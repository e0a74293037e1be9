import type { VNode } from 'preact';
import { gradeText } from '#locales/coach';
import { reviewText } from '#locales/review';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { useKeys } from '#web/kit/keys';
import { say } from '#web/kit/settings';
import type { Tour } from './tour.ts';

const SUMMARY_ICON = 'M5 20v-8M12 20V4M19 20V9';

/** The buttons and keys that move through a review. */
export function TourControls({ tour }: { readonly tour: Tour }): VNode {
  const text = say(reviewText);
  const { move, end, nextStop, goTo } = tour;
  useKeys(({ key }) => {
    const wanted = { ArrowLeft: move - 1, ArrowRight: move + 1, Home: 1, End: end }[key];
    if (wanted !== undefined) goTo(wanted);
    return wanted !== undefined;
  });
  const step = (label: string, icon: string, to: number): VNode => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      disabled={to < 1 || to > end || to === move}
      onClick={() => goTo(to)}
    />
  );
  return (
    <>
      {step(text.summary, SUMMARY_ICON, end)}
      {step(text.previous, ICONS.left, move - 1)}
      {step(text.next, ICONS.right, move + 1)}
      <Button
        look="primary"
        label={nameNextStop(tour)}
        disabled={nextStop === move}
        onClick={() => goTo(nextStop)}
      />
    </>
  );
}

function nameNextStop({ move, end, grade, nextStop }: Tour): string {
  const text = say(reviewText);
  if (move === end) return text.firstPoint;
  if (nextStop === end) return text.summary;
  return grade ? text.nextOf({ grade: say(gradeText)[grade] }) : text.nextPoint;
}
