// Comlink keeps only an error's message. This sends an InputError between threads as its note.
import { transferHandlers } from 'comlink';
import { InputError, type Note } from '#core/input-error';
import { loadNotes } from '#locales/notes';

/** Call this on both sides of a worker. */
export function carryInputErrors(): void {
  const usual = transferHandlers.get('throw');
  if (!usual) return;
  transferHandlers.set('throw', {
    ...usual,
    serialize(thrown) {
      const { value } = thrown as { value: unknown };
      return value instanceof InputError ? [value.toJSON(), []] : usual.serialize(thrown);
    },
    async deserialize(sent) {
      const note = sent as Note;
      if (!note.code) return usual.deserialize(sent);
      await loadNotes(note.topic);
      throw new InputError(note);
    },
  });
}
