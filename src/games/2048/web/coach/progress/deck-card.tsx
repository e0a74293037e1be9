import type { VNode } from 'preact';
import type { Deck } from '#2048/progress/deck';
import { deckText } from '#locales/progress';
import { Button } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { puzzlesAddress } from './link.ts';
import type { Training } from './use-progress.ts';

export function DeckCard({ training: { deck, scope } }: { readonly training: Training }): VNode {
  const text = say(deckText);
  return (
    <section class="card deck">
      <h2>{text.title}</h2>
      <p>{describeDeck(deck)}</p>
      <p class="muted">{text.spacing}</p>
      {deck.ready.length > 0 && <Button label={text.solve} href={puzzlesAddress(scope)} />}
    </section>
  );
}

export function describeDeck({ ready, nextDue }: Deck): string {
  const text = say(deckText);
  if (ready.length > 0) return text.ready({ count: ready.length });
  return nextDue === undefined
    ? text.none
    : text.rested({ when: formatWait(nextDue - Date.now()) });
}

function formatWait(ms: number): string {
  const format = new Intl.RelativeTimeFormat(language.value);
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const hours = Math.round(minutes / 60);
  if (minutes < 60) return format.format(minutes, 'minute');
  return hours < 24 ? format.format(hours, 'hour') : format.format(Math.round(hours / 24), 'day');
}
