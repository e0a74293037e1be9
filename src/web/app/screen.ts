import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';

export interface Screen {
  /** Tells one showing from the next, so that each is mounted afresh. */
  readonly key: number;
  readonly content: ComponentChildren;
}

/** What is on screen. It is empty while a page loads, so no key can reach the game just left. */
export const screen = signal<Screen>({ key: 0, content: null });

export function show(content: ComponentChildren): Screen {
  const shown = { key: screen.peek().key + 1, content };
  screen.value = shown;
  return shown;
}
