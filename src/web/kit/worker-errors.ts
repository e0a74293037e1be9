// Workers hold no text, so their InputErrors travel as codes and are worded in the page.
import { transferHandlers } from 'comlink';
import { type ErrorDetails, InputError, inputErrors } from '#core/input-error';
import { locate } from '#core/place';
import { downloadedTopic, withText } from '#i18n/download';
import type { Values } from '#i18n/text';
import { ERROR_TOPICS } from '#locales/error-topics';

export interface PackedError extends ErrorDetails {
  readonly code: string;
}

type AnyErrors = Record<string, (values: Values) => string>;

export function packError({ code, details }: InputError): PackedError {
  return { code, ...details };
}

export async function unpackError(packed: PackedError): Promise<InputError> {
  const { code, topic = 'core', values = {}, places = [] } = packed;
  const refuse = inputErrors<AnyErrors>(
    topic,
    await withText(downloadedTopic(ERROR_TOPICS[topic])),
  );
  return places.reduceRight(locate, refuse(code, values));
}

/** Comlink keeps only an error's message. Call this on both sides to keep InputErrors whole. */
export function carryInputErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    ...usual,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      return value instanceof InputError ? [packError(value), []] : usual.serialize(thrown);
    },
    async deserialize(sent) {
      const packed = sent as PackedError;
      if (packed.code) throw await unpackError(packed);
      return usual.deserialize(sent);
    },
  });
}
