import * as v from 'valibot';
import { LOCALES } from '#locales/languages';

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
