// Who is in a room, and what the host and the players may do about it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { peopleText } from '#locales/rooms';
import type { PersonView } from '#online/view';
import { Button, ICONS } from '../button.tsx';
import { Dialog } from '../dialog.tsx';
import { NameField, Toggle } from '../fields.tsx';
import { say } from '../settings.ts';
import { ActionButton, useAction, warnOfRefusal } from './actions.tsx';
import type { RoomProps } from './contract.ts';

export function nameOf({ name, role }: PersonView): string {
  return name || say(peopleText)[role === 'computer' ? 'computer' : 'guest'];
}

/** The one word that matters most about a player during a game, if any does. */
export function noteOn({ gone, away, yours, role }: PersonView): string | undefined {
  const text = say(peopleText);
  if (role === 'computer') return undefined;
  if (gone) return text.gone;
  if (away) return text.away;
  return yours ? text.you : undefined;
}

export function People({ room, view }: RoomProps): VNode {
  const text = say(peopleText);
  // The first of this device's people is its owner, since the others were added later.
  const self = view.people.find(({ yours }) => yours);
  return (
    <ul class="people cluster" aria-label={text.title}>
      {view.people.map((person) => {
        const name = nameOf(person);
        const notes = [
          person.host && text.host,
          person.role === 'watcher' && text.watching,
          person.yours && person !== self ? person.name && text.here : noteOn(person),
        ];
        return (
          <li key={person.id} class="row gap-1 sunken">
            <bdi class="display truncated">{name}</bdi>
            <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
            {person !== self && (view.host || person.yours) && (
              <ActionButton
                label={text.remove({ name })}
                icon={ICONS.close}
                iconOnly
                look="quiet"
                warning={view.phase === 'playing' ? text.removing({ name }) : undefined}
                action={() => room.remove(person.id)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** Seats for the computer and for people who share this device, where the game has such. */
export function AddPlayers({ room, view }: RoomProps): VNode | null {
  const text = say(peopleText);
  const isNaming = useSignal(false);
  const name = useSignal('');
  const { isBusy, run } = useAction();
  const seated = view.people.filter(({ role }) => role !== 'watcher').length;
  const isClosed = seated >= view.seats || (view.locked && !view.host);
  if (view.race || view.groupSize || isClosed) return null;
  const add = (event: Event): void => {
    event.preventDefault();
    run(async () => {
      await room.addPlayer(name.value);
      name.value = '';
      isNaming.value = false;
    });
  };
  return (
    <div class="cluster filled">
      <Button label={text.addHere} icon={ICONS.plus} onClick={() => (isNaming.value = true)} />
      {view.host && (
        <ActionButton
          label={text.addComputer}
          icon={ICONS.plus}
          action={() => room.addComputer()}
        />
      )}
      {isNaming.value && (
        <Dialog title={text.addHere} onClose={() => (isNaming.value = false)}>
          <form class="stack" onSubmit={add}>
            {!view.nicknames && <NameField label={text.theirName} name={name} />}
            <Button look="primary" label={text.add} disabled={isBusy} submit />
          </form>
        </Dialog>
      )}
    </div>
  );
}

export function HostSwitches({ room, view }: RoomProps): VNode {
  const text = say(peopleText);
  return (
    <div>
      {(['nicknames', 'locked'] as const).map((setting) => (
        <Toggle
          key={setting}
          label={text[setting]}
          value={view[setting]}
          onChange={(on) => void room.set({ [setting]: on }).catch(warnOfRefusal)}
        />
      ))}
    </div>
  );
}
