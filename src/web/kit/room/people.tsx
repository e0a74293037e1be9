// Who is in a room, and what the host and the players may do about it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { enterText, peopleText, roomText } from '#locales/rooms';
import type { PersonView, RoomView } from '#online/view';
import { Button, ICONS, IconButton } from '../button.tsx';
import { type Closable, Dialog } from '../dialog.tsx';
import { NameField, Problem, Toggle } from '../fields.tsx';
import { say } from '../settings.ts';
import { ActionButton, useForm, warnOfRefusal } from './actions.tsx';
import type { RoomProps } from './contract.ts';
import { readNameAndSeats, storeName } from './seats.ts';

export function nameOf({ name, role, gone }: PersonView): string {
  const text = say(peopleText);
  if (name) return name;
  if (role === 'computer') return text.computer;
  return gone ? text.former : text.guest;
}

/** The few words that matter most about a player, if any do. Between rounds that is the tally. */
export function noteOn(person: PersonView, view?: RoomView): string | undefined {
  const { id, name, gone, away, absent, yours, role } = person;
  const text = say(peopleText);
  const wins = view?.phase === 'over' && view.round > 1 && view.wins.find((each) => each.id === id);
  if (wins) return text.wins({ count: wins.wins });
  if (role === 'computer') return undefined;
  if (gone) return name ? text.gone : undefined;
  if (away) return text.away;
  if (absent) return text.skipped;
  return yours ? text.you : undefined;
}

export function People(props: RoomProps): VNode {
  const { room, view } = props;
  const text = say(peopleText);
  const removed = view.host ? view.departed.filter((person) => person.removed) : [];
  // The host can erase the name of someone who has left, too.
  const left = view.host ? view.departed.filter((person) => !person.removed) : [];
  const admit = async (): Promise<void> => {
    for (const { id } of removed) await room.admit(id);
  };
  return (
    <>
      <ul class="people cluster" aria-label={text.title}>
        {[...view.people, ...left].map((person) => (
          <Person key={person.id} {...props} person={person} />
        ))}
      </ul>
      {removed.length > 0 && (
        <div class="cluster compact">
          <ActionButton look="quiet" label={text.admit({ count: removed.length })} action={admit} />
        </div>
      )}
    </>
  );
}

interface PersonProps extends RoomProps {
  readonly person: PersonView;
}

function Person(props: PersonProps): VNode {
  const { room, view, person } = props;
  const text = say(peopleText);
  const shown = useSignal<'rename' | 'remove'>();
  const close = (): void => void (shown.value = undefined);
  const name = nameOf(person);
  // The first of this device's people is its owner, since the others were added later.
  const isSelf = person.id === view.people.find(({ yours }) => yours)?.id;
  const isGuest = !isSelf && person.yours;
  const notes = [
    person.host && text.host,
    person.role === 'watcher' && !person.gone && text.watching,
    isGuest && !person.gone ? person.name && text.here : noteOn(person),
  ];
  const rename = async (typed: string): Promise<void> => {
    await room.rename(typed, person.id);
    if (isSelf) storeName(typed);
  };
  const askToRemove = (): void => {
    const isHarmless =
      (person.role === 'computer' || isGuest) && !person.gone && view.phase !== 'playing';
    if (isHarmless) room.remove(person.id).catch(warnOfRefusal);
    else shown.value = 'remove';
  };
  return (
    <li class="row gap-1 sunken">
      <bdi class="display truncated">{name}</bdi>
      <small class="muted">{notes.filter(Boolean).join(' · ')}</small>
      {person.canRename && (
        <IconButton
          label={text.rename({ name })}
          icon={ICONS.pencil}
          onClick={() => (shown.value = 'rename')}
        />
      )}
      {!isSelf && (view.host || isGuest) && (
        <IconButton label={text.remove({ name })} icon={ICONS.close} onClick={askToRemove} />
      )}
      {shown.value === 'remove' && <Removal {...props} onClose={close} />}
      {shown.value === 'rename' && (
        <NameDialog
          title={text.changeName}
          label={isSelf ? say(enterText).name : text.theirName}
          name={person.name}
          submit={text.save}
          action={rename}
          onClose={close}
        />
      )}
    </li>
  );
}

function Removal({ room, view, person, onClose }: PersonProps & Closable): VNode {
  const text = say(peopleText);
  const name = nameOf(person);
  const isStranger = !person.yours && person.role !== 'computer';
  const remove = (): Promise<void> => room.remove(person.id).then(onClose);
  // The lock comes first, so that nobody slips in between the two.
  const lockAndRemove = (): Promise<void> => room.set({ locked: true }).then(remove);
  return (
    <Dialog title={text.remove({ name })} onClose={onClose}>
      <p>{isStranger ? text.erasing : text.removing({ name })}</p>
      {view.quiz && view.round > 0 && <p class="note">{text.removingPupil}</p>}
      <ActionButton look="primary" label={say(roomText).confirm} action={remove} />
      {isStranger && !view.locked && (
        <ActionButton label={text.removeAndLock} action={lockAndRemove} />
      )}
    </Dialog>
  );
}

interface NameDialogProps extends Closable {
  readonly title: string;
  /** Of the field. There is none where the room makes up the name. */
  readonly label: string | undefined;
  readonly name?: string;
  readonly submit: string;
  readonly action: (name: string) => Promise<void>;
}

function NameDialog({ title, label, submit, action, onClose, ...props }: NameDialogProps): VNode {
  const name = useSignal(props.name ?? '');
  const { isBusy, problem, send } = useForm();
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={(event) => send(() => action(name.value).then(onClose), event)}>
        {label && <NameField label={label} name={name} />}
        <Problem text={problem} />
        <Button look="primary" label={submit} disabled={isBusy} submit />
      </form>
    </Dialog>
  );
}

/** For a watcher who would rather play. */
export function SitButton({ room, view }: RoomProps): VNode | null {
  const { sit } = say(peopleText);
  const isNaming = useSignal(false);
  if (!view.canSit) return null;
  if (view.people.find(({ yours }) => yours)?.name || view.nicknames) {
    return <ActionButton look="primary" label={sit} action={() => room.sit()} />;
  }
  return (
    <>
      <Button look="primary" label={sit} onClick={() => (isNaming.value = true)} />
      {isNaming.value && (
        <NameDialog
          title={sit}
          label={say(enterText).name}
          name={readNameAndSeats().name}
          submit={say(enterText).join}
          action={(name) => room.sit(name).then(() => storeName(name))}
          onClose={() => (isNaming.value = false)}
        />
      )}
    </>
  );
}

/** Seats for the computer and for people who share this device, where the game has such. */
export function AddPlayers({ room, view }: RoomProps): VNode | null {
  const text = say(peopleText);
  const isNaming = useSignal(false);
  const seated = view.people.filter(({ role }) => role !== 'watcher').length;
  const isClosed = seated >= view.seats || (view.locked && !view.host);
  if (view.race || view.quiz || view.groupSize || isClosed) return null;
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
        <NameDialog
          title={text.addHere}
          label={view.nicknames ? undefined : text.theirName}
          submit={text.add}
          action={(name) => room.addPlayer(name)}
          onClose={() => (isNaming.value = false)}
        />
      )}
    </div>
  );
}

export function HostSwitches({ room, view }: RoomProps): VNode {
  const text = say(peopleText);
  // Nicknames erase the names, which in a quiz that has begun would spoil its report for good.
  const settings =
    view.quiz && view.round > 0 ? ['locked' as const] : (['nicknames', 'locked'] as const);
  return (
    <div>
      {settings.map((setting) => (
        <Toggle
          key={setting}
          label={setting === 'nicknames' && view.quiz ? text.quizNicknames : text[setting]}
          value={view[setting]}
          onChange={(on) => void room.set({ [setting]: on }).catch(warnOfRefusal)}
        />
      ))}
    </div>
  );
}
