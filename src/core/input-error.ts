import { type Translated, translate } from '#i18n/language';
import {
  type Localized,
  type Message,
  type Messages,
  type Topic,
  type Values,
  type ValuesOf,
  word,
} from '#i18n/text';

/** Where in the input a fault lies. `named` is a file or a flag. Numbers count from 1. */
export type Place = { line: number } | { move: number } | { game: number } | { named: string };

export interface ErrorDetails {
  /** The file in locales/ whose `errors` hold the code. */
  readonly topic?: string;
  readonly values?: Values;
  /** The outermost first. */
  readonly places?: readonly Place[];
}

/**
 * Something that a person gave us is wrong. `code` is stable, and `message` is English.
 * @example
 * if (error instanceof InputError) console.log(error.code, error.details.values, error.text('zh'));
 */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly code: string;
  readonly details: ErrorDetails;
  /** The sentence, in any language. */
  readonly text: Localized;
  declare readonly messages: Translated;

  constructor(code: string, messages: Translated | Localized, details: ErrorDetails = {}) {
    const text: Localized =
      typeof messages === 'function'
        ? messages
        : (language) => messages[language === 'zh' ? 'zh' : 'en'];
    super(text('en'));
    this.code = code;
    this.details = details;
    this.text = text;
    Object.defineProperty(this, 'messages', { get: () => translate(text), enumerable: true });
    // A function would keep the error's fields from being copied to another thread.
    Object.defineProperty(this, 'text', { enumerable: false });
  }
}

export type Refuse<Errors> = <Code extends keyof Errors & string>(
  code: Code,
  ...values: ValuesOf<Errors[Code]>
) => InputError;

/** Makes the errors of a topic. Where its text is absent, as in a worker, they read as their code. */
export function inputErrors<Errors>(name: string, topic: Topic): Refuse<Errors> {
  return (code, ...[given]) => {
    const values = given as Values | undefined;
    const text: Localized = (language) => {
      const errors = topic(language)?.errors as Messages | undefined;
      return word((errors?.[code] ?? code) as Message, values);
    };
    return new InputError(code, text, { topic: name, values });
  };
}
