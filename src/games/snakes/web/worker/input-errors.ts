import { transferHandlers } from 'comlink';
import { InputError } from '#core/input-error';

type Carried = Partial<Pick<InputError, 'code' | 'messages'>>;

/** Comlink keeps only an error's English message. Call this on both sides to keep all of it. */
export function carryInputErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    ...usual,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      if (!(value instanceof InputError)) return usual.serialize(thrown);
      return [{ code: value.code, messages: value.messages }, []];
    },
    deserialize(sent) {
      const { code, messages } = sent as Carried;
      if (code && messages) throw new InputError(code, messages);
      return usual.deserialize(sent);
    },
  });
}
