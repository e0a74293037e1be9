// The player's settings, and the language and the pace of animation that follow from them.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { downloadLanguage } from '#i18n/download';
import { formatNumber as formatIn, preferredLanguage } from '#i18n/language';
import type { Locale, Localized } from '#i18n/text';
import { LOCALES } from '#locales/languages';
import { storedValue, watchText } from './storage.ts';

/** A value that is missing or unknown becomes its default, and the others stay as they are. */
export const settingsSchema = v.object({
  language: v.fallback(v.picklist(['system', ...LOCALES]), 'system'),
  theme: v.fallback(v.picklist(['system', 'light', 'dark']), 'system'),
  motion: v.fallback(v.picklist(['system', 'full', 'reduced']), 'system'),
  speed: v.fallback(v.picklist(['slow', 'normal', 'fast']), 'normal'),
  sound: v.fallback(v.boolean(), false),
  directionButtons: v.fallback(v.boolean(), false),
  alwaysHint: v.fallback(v.boolean(), false),
  clock: v.fallback(v.boolean(), false),
  engineHints: v.fallback(v.optional(v.boolean()), undefined),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

const TIME_SCALES = { slow: 2, normal: 1, fast: 0.5 };

const stored = storedValue('settings', settingsSchema);
const readSettings = (): Settings => stored.read() ?? v.parse(settingsSchema, {});
const current = signal(readSettings());
watchText('settings', () => (current.value = readSettings()));

export const settings: ReadonlySignal<Settings> = current;

/** False where the change holds only for this visit. */
export function changeSettings(changes: Partial<Settings>): boolean {
  current.value = { ...current.value, ...changes };
  return stored.write(current.value);
}

export const chosenLanguage = computed(() => {
  const chosen = current.value.language;
  return chosen === 'system' ? preferredLanguage(navigator.languages, LOCALES) : chosen;
});

const shownLanguage = signal(chosenLanguage.value);

/** The language on screen. It follows the chosen one once `showChosenLanguage` has its text. */
export const language: ReadonlySignal<Locale> = shownLanguage;

export async function showChosenLanguage(): Promise<void> {
  const chosen = chosenLanguage.peek();
  await downloadLanguage(chosen);
  if (chosen === chosenLanguage.peek()) shownLanguage.value = chosen;
}

/** A text in the language on screen. A component that calls it follows a switch. */
export function say<Texts>(texts: Localized<Texts>): Texts {
  return texts(language.value);
}

export function formatNumber(number: number): string {
  return formatIn(number, language.value);
}

const systemMotion = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(systemMotion.matches);
systemMotion.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

export const reducedMotion = computed(() => {
  const { motion } = current.value;
  return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
});

/** How long an animation of `ms` at normal speed should last. 0 means don't animate. */
export function duration(ms: number): number {
  return reducedMotion.value ? 0 : ms * TIME_SCALES[current.value.speed];
}
