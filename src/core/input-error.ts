// Errors and notes are plain data: a code with values. They cross to and from workers and servers
// as they are, and become sentences only where they are shown, in the language of their reader.
import {
  type Locale,
  type Localized,
  type Message,
  type Value,
  type ValuesOf,
  word,
} from '#i18n/text';
import { notesIn } from '#locales/note-texts';

/** Where in the input a fault lies. `named` is a file or a flag. Numbers count from 1. */
export type Place = { line: number } | { move: number } | { game: number } | { named: string };

/** Something to tell a person, such as what a reader assumed or why it refused. */
export interface Note {
  /** The file in locales/ that words the code. */
  readonly topic: string;
  readonly code: string;
  /** A value may be another note, such as a cause. */
  readonly values?: Readonly<Record<string, Value | Note>>;
  /** The outermost first. */
  readonly places?: readonly Place[];
}

/**
 * Something that a person gave us is wrong. `code` is stable, and `message` is English.
 * @example
 * if (error instanceof InputError) console.log(error.code, error.values, error.text('zh'));
 */
export class InputError extends Error implements Note {
  override readonly name = 'InputError';
  readonly topic: string;
  readonly code: string;
  readonly values: Note['values'];
  readonly places: Note['places'];

  constructor(note: Note) {
    super(describe(note, 'en'));
    this.topic = note.topic;
    this.code = note.code;
    this.values = note.values;
    this.places = note.places;
  }

  /** The sentence in any language, as in `error.text('zh')`. */
  get text(): Localized {
    return (language) => describe(this, language);
  }

  /** The error as a plain note, from which `new InputError` makes it again. */
  toJSON(): Note {
    const { topic, code, values, places } = this;
    return { topic, code, values, places };
  }
}

/**
 * A note or an InputError as a sentence. A language that we don't have reads as English. In the
 * page's workers, which hold no text, a note reads as its code.
 */
export function describe(note: Note, language: Locale = 'en'): string {
  if (typeof note?.code !== 'string') {
    const values = { name: 'note', example: 'notes[0] or error.toJSON()', found: typeof note };
    throw new InputError({ topic: 'core', code: 'bad-argument', values });
  }
  const { topic, code, values = {}, places = [] } = note;
  const { errors, notes } = notesIn(topic, language) ?? {};
  const message = (errors?.[code] ?? notes?.[code] ?? code) as Message;
  const worded = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object' ? describe(value, language) : value,
  ]);
  const prefixes = places.map((place) =>
    describe({ topic: 'core', code: Object.keys(place)[0], values: place }, language),
  );
  return prefixes.join('') + word(message, Object.fromEntries(worded));
}

/** Takes a code of one section in locales/, with the values that its message needs. */
type Maker<Section, Made> = <Code extends keyof Section & string>(
  code: Code,
  ...values: ValuesOf<Section[Code]>
) => Made;

/** Each topic exports this as `note`, for its section `notes`. */
export function notesOf<Section>(topic: string): Maker<Section, Note> {
  return (code, ...[values]) => ({ topic, code, values: values as Note['values'] });
}

/** Each topic exports this as `refuse`, for its section `errors`. */
export function errorsOf<Section>(topic: string): Maker<Section, InputError> {
  return (code, ...values) => new InputError(notesOf<Section>(topic)(code, ...values));
}

export function locate(error: InputError, place: Place): InputError {
  return new InputError({ ...error.toJSON(), places: [place, ...(error.places ?? [])] });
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
