// A room's finished rounds with the tally of wins.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { resultsText } from '#locales/rooms';
import type { Room } from '#online/room';
import type { ResultView } from '#online/view';
import { type Closable, Dialog } from '#web/kit/dialog';
import type { RoomViews } from '#web/kit/room/contract';
import { nameOf } from '#web/kit/room/people';
import { formatNumber, language, say } from '#web/kit/settings';

export function ResultsDialog({
  room,
  views,
  onClose,
}: { room: Room; views: RoomViews } & Closable): VNode {
  const text = say(resultsText);
  const { view } = room;
  const results = useMemo(
    () => room.results().toReversed(),
    [view.round, view.phase, view.people.map(nameOf).join(), view.departed.map(nameOf).join()],
  );
  return (
    <Dialog title={text.title} onClose={onClose}>
      {view.wins.length > 0 && (
        <Figures
          headings={[text.player, text.wins]}
          rows={view.wins.map((person) => [nameOf(person), person.wins])}
        />
      )}
      <div class="stack gap-2">
        {results.map((result, index) => (
          <Result key={result.round} result={result} views={views} isLatest={index === 0} />
        ))}
      </div>
    </Dialog>
  );
}

function Result({
  result,
  views,
  isLatest,
}: {
  result: ResultView;
  views: RoomViews;
  isLatest: boolean;
}): VNode {
  const text = say(resultsText);
  const isOpen = useSignal(isLatest);
  const { groups = [] } = result;
  const players = groups.length > 0 ? groups.flatMap((group) => group.players) : result.players;
  const isRace = groups.length === 0;
  const ordered = players.toSorted((first, second) =>
    isRace ? (first.rank ?? 0) - (second.rank ?? 0) : (second.square ?? 0) - (first.square ?? 0),
  );
  return (
    <details
      class="room-result sunken"
      open={isOpen.value}
      onToggle={({ currentTarget }) => (isOpen.value = currentTarget.open)}
    >
      <summary class="display wrapped">
        {isRace && result.winners.length === 0 ? text.draw(result) : text.round(headlineOf(result))}
      </summary>
      {isOpen.value && (
        <div class="stack gap-2">
          <Figures
            headings={[text.player, isRace ? text.score : text.square]}
            rows={ordered.map((player) => [nameOf(player), player.score ?? player.square ?? 0])}
          />
          {views.ResultDetails && <views.ResultDetails result={result} />}
        </div>
      )}
    </details>
  );
}

function Figures({ headings, rows }: { headings: string[]; rows: [string, number][] }): VNode {
  return (
    <table class="table">
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody class="display">
        {rows.map(([name, figure], index) => (
          <tr key={index}>
            <th scope="row" class="wrapped">
              <bdi>{name}</bdi>
            </th>
            <td>{formatNumber(figure)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function headlineOf({ round, winners }: ResultView): {
  round: number;
  count: number;
  names: string;
} {
  const names = new Intl.ListFormat(language.value).format(winners.map(nameOf));
  return { round, count: winners.length, names };
}
