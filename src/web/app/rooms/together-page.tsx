// The page at #/together: join by a code, go back to a room, or make a new one. #/join has only the code.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '#locales/page';
import { enterText } from '#locales/rooms';
import { parseCode, peekRoom } from '#online/client';
import { DAY, ROOM_LIMITS } from '#online/limits';
import type { GameId } from '#online/state';
import { Button } from '#web/kit/button';
import { Choice, Field, NameField, Problem, Toggle } from '#web/kit/fields';
import { PageFrame } from '#web/kit/page-frame';
import type { GamePlugin } from '#web/kit/plugin';
import { useForm } from '#web/kit/room/actions';
import type { RoomChoices } from '#web/kit/room/contract';
import { readNameAndSeats, storeName } from '#web/kit/room/seats';
import { openNewRoom, roomAddress, SERVER } from '#web/kit/room/server';
import { language, say } from '#web/kit/settings';
import { loadPlugins } from '../games.ts';
import { type LoadedGame, loadRoomGame, WithServer } from './entering.tsx';

const ROOMS_LISTED = 6;

/** A game for which a room can be made, with the options that its form starts from. */
interface Offer extends LoadedGame {
  readonly options: unknown;
}

/** `chosen` is the game whose menu led here, and the query has its options. */
export async function loadTogetherPage(
  chosen?: GamePlugin,
  query = new URLSearchParams(),
): Promise<VNode> {
  const offers = await Promise.all(
    (await loadPlugins()).map(async (plugin) => ({
      plugin,
      views: await plugin.loadRoomViews(),
      options: await plugin.parseLink(plugin === chosen ? query : new URLSearchParams()),
    })),
  );
  const first = offers.find(({ plugin }) => plugin === chosen);
  return <WithServer>{() => <TogetherPage offers={offers} first={first} />}</WithServer>;
}

export function JoinPage(): VNode {
  return (
    <WithServer>
      {() => (
        <PageFrame title={say(commonText).joinByCode}>
          <div class="alone">
            <JoinCard takesFocus />
          </div>
        </PageFrame>
      )}
    </WithServer>
  );
}

function TogetherPage({ offers, first }: { offers: readonly Offer[]; first?: Offer }): VNode {
  const cards = [
    <div key="join" class="stack gap-3">
      <JoinCard />
      <YourRooms offers={offers} />
    </div>,
    <CreateCard key="create" offers={offers} first={first ?? offers[offers.length - 1]} />,
  ];
  return (
    <PageFrame title={say(commonText).together}>
      <div class="halves gap-3 room-cards together">{first ? cards.toReversed() : cards}</div>
    </PageFrame>
  );
}

function JoinCard({ takesFocus }: { readonly takesFocus?: boolean }): VNode {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (takesFocus) field.current?.focus();
  }, []);
  const text = say(enterText);
  const typed = useSignal('');
  const { isBusy, problem, send } = useForm();
  const join = async (): Promise<void> => {
    // A whole link may be pasted here too.
    const code = parseCode(typed.value.replace(/^.*#\/room\//, ''));
    await peekRoom(SERVER, code);
    location.assign(roomAddress(code));
  };
  return (
    <form class="card stack gap-3" onSubmit={(event) => send(join, event)}>
      <h2>{text.joinTitle}</h2>
      <div class="field-with-button">
        <Field label={text.code}>
          <input
            ref={field}
            class="code-input"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
          />
        </Field>
        <Button look="primary" label={text.join} disabled={isBusy} submit />
      </div>
      <Problem text={problem} />
    </form>
  );
}

function YourRooms({ offers }: { readonly offers: readonly Offer[] }): VNode | null {
  const oldest = Date.now() - ROOM_LIMITS.keptDays * DAY;
  const seats = readNameAndSeats().seats.filter(({ visited, left }) => visited > oldest && !left);
  if (seats.length === 0) return null;
  return (
    <section class="card stack gap-2 your-rooms">
      <h2>{say(enterText).yourRooms}</h2>
      <ul>
        {seats.slice(0, ROOMS_LISTED).map(({ code, game, visited }) => {
          const title = offers.find(({ plugin }) => plugin.game.id === game)?.plugin.title;
          return (
            <li key={code}>
              <a class="row gap-3 pressable" href={roomAddress(code)}>
                <b class="display large accent">{code}</b>
                <span class="grow small">{title && say(title)}</span>
                <small class="muted">
                  {new Date(visited).toLocaleDateString(language.value, {
                    day: 'numeric',
                    month: 'short',
                  })}
                </small>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function CreateCard({ offers, first }: { offers: readonly Offer[]; first: Offer }): VNode {
  const text = say(enterText);
  const offer = useSignal(first);
  const name = useSignal(readNameAndSeats().name);
  const { plugin, views, options } = offer.value;
  return (
    <section class="card stack gap-3">
      <h2>{text.createTitle}</h2>
      <Choice
        label={text.game}
        value={offer.value}
        options={offers.map((each) => [each, say(each.plugin.title)])}
        onChange={(chosen) => (offer.value = chosen)}
      />
      <views.Setup options={options}>
        {(choices) => <CreateForm game={plugin.game.id} choices={choices} name={name} />}
      </views.Setup>
    </section>
  );
}

interface CreateProps {
  readonly game: string;
  readonly choices: RoomChoices | undefined;
  readonly name: Signal<string>;
}

function CreateForm({ game, choices, name }: CreateProps): VNode {
  const text = say(enterText);
  const plays = useSignal(true);
  const { isBusy, problem, send } = useForm();
  const create = async (): Promise<void> => {
    if (!choices) return;
    const options = await choices.options();
    const wanted = { ...choices, game: game as GameId, options, name: name.value };
    await openNewRoom(loadRoomGame, { ...wanted, watch: !plays.value });
    storeName(name.value);
  };
  return (
    <form class="stack gap-3" onSubmit={(event) => send(create, event)}>
      <div>
        <NameField label={text.name} name={name} />
        <Toggle label={text.plays} value={plays.value} onChange={(on) => (plays.value = on)} />
      </div>
      <Problem text={problem} />
      <Button look="primary" label={text.create} disabled={isBusy || !choices} submit />
    </form>
  );
}
