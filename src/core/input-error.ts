import { catalogue, type Translated, translate } from './language.ts';

/** Something a person gave us is wrong. `code` is stable; `message` is English. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;
  readonly messages: Translated;

  constructor(code: string, messages: Translated) {
    super(messages.en);
    this.code = code;
    this.messages = messages;
  }
}

type Explanations = Record<string, (...details: never[]) => string>;

/** Turns a catalogue of explanations, keyed by error code, into a maker of errors. */
export function inputErrors<Texts extends Explanations>(texts: {
  en: Texts;
  zh: NoInfer<Texts>;
}): <Code extends keyof Texts & string>(
  code: Code,
  ...details: Parameters<Texts[Code]>
) => InputError {
  return (code, ...details) =>
    new InputError(
      code,
      translate((language) => texts[language][code](...details)),
    );
}

const places = catalogue({
  en: {
    line: (number: number) => `Line ${number}: `,
    move: (number: number) => `Move ${number}: `,
    game: (number: number) => `Game ${number}: `,
    named: (name: string) => `${name}: `,
  },
  zh: {
    line: (number) => `第 ${number} 行：`,
    move: (number) => `第 ${number} 步：`,
    game: (number) => `第 ${number} 局：`,
    named: (name) => `${name}：`,
  },
});

/** Where in the input a fault lies. `named` is a file or a flag. Numbers count from 1. */
export type Place = { line: number } | { move: number } | { game: number } | { named: string };

export function locate(error: InputError, place: Place): InputError {
  const messages = translate((language) => {
    const say = places[language];
    const cause = error.messages[language];
    if ('line' in place) return say.line(place.line) + cause;
    if ('move' in place) return say.move(place.move) + cause;
    if ('game' in place) return say.game(place.game) + cause;
    return say.named(place.named) + cause;
  });
  return new InputError(error.code, messages);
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
