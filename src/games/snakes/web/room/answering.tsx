// An answer in a room before the server has it: while it is typed, and while it waits for the connection.
import type { VNode } from 'preact';
import * as v from 'valibot';
import { tableText } from '#locales/snakes-room';
import type { Room } from '#online/room';
import { say } from '#web/kit/settings';
import { storedValue } from '#web/kit/storage';
import type { Draft } from '../table/question-card.tsx';

const typedAnswer = storedValue('typedAnswer', v.object({ at: v.string(), text: v.string() }));

/** What is being typed at the question that follows so many moves, so that a reload finds it. */
export function draftAt({ code, view }: Room, after: number): Draft {
  const at = `${code} ${view.round} ${after}`;
  return {
    read() {
      const typed = typedAnswer.read();
      return typed?.at === at ? typed.text : undefined;
    },
    write: (text) => void typedAnswer.write({ at, text }),
  };
}

export function forgetDraft(): void {
  typedAnswer.write(undefined);
}

/** The answer that can't be sent just now, if there is one. */
export function heldAnswer({ connection, unsent }: Room): string | undefined {
  const held = unsent.find(({ action }) => ['reveal', 'answer'].includes(action.words[0]));
  return held && connection !== 'online' ? held.action.said || '…' : undefined;
}

export function HeldAnswer({ said }: { readonly said: string | undefined }): VNode | null {
  if (said === undefined) return null;
  return (
    <p class="status wrapped" role="status">
      {say(tableText).held({ said })}
    </p>
  );
}
