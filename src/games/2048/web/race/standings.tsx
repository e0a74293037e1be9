// The racers in order, each with a small copy of their board.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { parseBoard } from '#2048/formats/position';
import { raceText } from '#locales/race';
import type { PlayerView, Room, RoomView } from '#online/index';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { ActionButton, useHasCome } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { noteOn } from '#web/kit/room/people';
import { formatNumber, say } from '#web/kit/settings';
import { BoardPicture } from '../board/board.tsx';

/** As many as fit beside a board on a phone. */
const MOST_NEAR = 4;

function ranked({ players }: RoomView): PlayerView[] {
  return players.toSorted((first, second) => (first.rank ?? 0) - (second.rank ?? 0));
}

interface StandingsProps extends RoomProps {
  readonly look: 'near' | 'list' | 'large';
  /** By default, everyone. */
  readonly racers?: readonly PlayerView[];
}

export function Standings({ room, view, look, racers = ranked(view) }: StandingsProps): VNode {
  return (
    <ol
      class={`standings ${look}`}
      style={{ '--count': racers.length }}
      aria-label={say(raceText).standings}
      tabIndex={0}
    >
      {racers.map((racer) => (
        <Standing key={racer.id} room={room} racer={racer} isOver={view.phase === 'over'} />
      ))}
    </ol>
  );
}

/** In a crowd: the leader, the racer who is next ahead, yourself, and the way to all. */
export function NearestRivals(props: RoomProps): VNode {
  const text = say(raceText);
  const isOpen = useSignal(false);
  const all = ranked(props.view);
  if (all.length <= MOST_NEAR) return <Standings {...props} look="near" />;
  const own = all.findIndex(({ yours }) => yours);
  const racers = own < 3 ? all.slice(0, 3) : [all[0], all[own - 1], all[own]];
  return (
    <div class="nearest-rivals">
      <Standings {...props} look="near" racers={racers} />
      <Button label={text.all({ count: all.length })} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={text.standings} onClose={() => (isOpen.value = false)}>
          <Standings {...props} look="list" />
        </Dialog>
      )}
    </div>
  );
}

interface StandingProps {
  readonly room: Room;
  readonly racer: PlayerView;
  readonly isOver: boolean;
}

function Standing({ room, racer, isOver }: StandingProps): VNode {
  const text = say(raceText);
  const { id, name, rank, score = 0, tile = 0, board = '', finished, yours, skipAt } = racer;
  const picture = useMemo(() => <BoardPicture board={parseBoard(board)} />, [board]);
  const maySkip = useHasCome(room, skipAt);
  const note = finished && !yours && !isOver ? text.finished : noteOn(racer);
  return (
    <li aria-current={yours}>
      <div class="small-board">{picture}</div>
      <p class="racer">
        <i>{rank}</i> <bdi>{name}</bdi>
      </p>
      <p class="points">
        <b>{formatNumber(score)}</b> <span class="unseen">{text.largest({ tile })}</span>{' '}
        <small>{note}</small>
      </p>
      {maySkip && (
        <ActionButton
          label={text.skip}
          warning={text.skipping({ name })}
          action={() => room.skip(id)}
        />
      )}
    </li>
  );
}
