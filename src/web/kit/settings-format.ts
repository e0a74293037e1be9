import * as v from 'valibot';
import { LOCALES } from '#locales/languages';

const SETTINGS_VERSION = 1;

/** A value that is missing or unknown becomes its default, and the others are kept. */
const settingsSchema = v.object({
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

export function parseSettings(text: string | null): Settings {
  return v.parse(settingsSchema, areNewerSettings(text) ? {} : parseObject(text));
}

export function formatSettings(settings: Settings): string {
  return JSON.stringify({ version: SETTINGS_VERSION, ...settings });
}

export function areNewerSettings(text: string | null): boolean {
  const { version } = parseObject(text);
  return typeof version === 'number' && version > SETTINGS_VERSION;
}

function parseObject(text: string | null): Record<string, unknown> {
  try {
    return { ...JSON.parse(text ?? '') };
  } catch {
    return {};
  }
}
