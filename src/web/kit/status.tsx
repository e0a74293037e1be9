import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';

/** A function, so that what was said follows a change of language. */
type Sentence = () => string;

export interface Announcer {
  readonly latest: Signal<{ readonly count: number; readonly sentence: Sentence }>;
  readonly announce: (sentence: Sentence) => void;
}

export function useAnnouncer(opening: Sentence = () => ''): Announcer {
  const latest = useSignal({ count: 0, sentence: opening });
  return {
    latest,
    announce(sentence) {
      latest.value = { count: latest.peek().count + 1, sentence };
    },
  };
}

interface StatusProps {
  readonly announcer: Announcer;
  /** For screen readers alone, where the board already shows it. */
  readonly unseen?: boolean;
}

/** Tells what just happened. A page has one. */
export function Status({ announcer, unseen }: StatusProps): VNode {
  const { count, sentence } = announcer.latest.value;
  return (
    <p role="status" class={unseen ? 'unseen' : 'status'}>
      {/* A new element each time, so that the same words are spoken again. */}
      <span key={count}>{sentence()}</span>
    </p>
  );
}
