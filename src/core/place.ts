// Says where in the input a fault lies.
import type { Locale } from '#i18n/text';
import { placeText } from '#locales/core';
import { InputError, type Place } from './input-error.ts';

export function locate({ code, text, details }: InputError, place: Place): InputError {
  const places = [place, ...(details.places ?? [])];
  return new InputError(code, (language) => namePlace(place, language) + text(language), {
    ...details,
    places,
  });
}

function namePlace(place: Place, language: Locale): string {
  const say = placeText(language);
  // The page's workers have no text, and the page has only its own language.
  if (!say) return '';
  if ('line' in place) return say.line({ number: place.line });
  if ('move' in place) return say.move({ number: place.move });
  if ('game' in place) return say.game({ number: place.game });
  return say.named({ name: place.named });
}

/** Runs `read`, and adds the place to any InputError that it throws. */
export function within<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? locate(error, place) : error;
  }
}

export function withinAsync<T>(place: Place, read: () => Promise<T>): Promise<T> {
  return read().catch((error: unknown) => {
    throw error instanceof InputError ? locate(error, place) : error;
  });
}
