// The form that sets up a race, and the views that a room of 2048 shows.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { formatLink } from '#2048/formats/notation';
import { roomGame2048 } from '#2048/room/status';
import { formatSize, type GameOptions } from '#2048/rules/play';
import { raceSetupText } from '#locales/race';
import type { Race } from '#online/state';
import { Choice, Select } from '#web/kit/fields';
import type { RoomSetupProps, RoomViews } from '#web/kit/room/contract';
import { say } from '#web/kit/settings';
import { numberOptions, targetsOn, USUAL_SIDES } from '../dialogs.tsx';
import { sizeName } from '../game-screen.tsx';
import { describeRace, RaceRound } from './race.tsx';

const KINDS = ['tile', 'timed', 'open'] as const;
/** A few minutes' play. */
const USUAL_TILE = 512;
const TILES = [32, 64, 128, 256, 512, 1024, 2048, 4096];
const MINUTES = [1, 2, 3, 5, 10, 20];
const DAYS = [1, 3, 7, 14];

export const views: RoomViews<GameOptions> = {
  roomGame: roomGame2048,
  Setup,
  describe: describeRace,
  Round: RaceRound,
};

function Setup({ options, children }: RoomSetupProps<GameOptions>): VNode {
  const text = say(raceSetupText);
  const kind = useSignal<Race['kind']>('tile');
  const size = useSignal(options.size);
  const tile = useSignal(Math.max(TILES[0], Math.min(options.target, USUAL_TILE)));
  const minutes = useSignal(3);
  const days = useSignal(7);

  const squares = USUAL_SIDES.map((side) => ({ rows: side, columns: side }));
  const sizes = new Map([...squares, options.size].map((each) => [formatSize(each), each]));
  const tiles = targetsOn(size.value).filter((each) => TILES.includes(each));
  const goal = Math.min(tile.value, Math.max(...tiles));
  const races: Record<Race['kind'], { race: Race; field: VNode }> = {
    tile: {
      race: { kind: 'tile' },
      field: (
        <Select
          label={text.goal}
          value={goal}
          options={numberOptions(tiles)}
          onChange={(chosen) => (tile.value = chosen)}
        />
      ),
    },
    timed: {
      race: { kind: 'timed', seconds: minutes.value * 60 },
      field: (
        <Select
          label={text.time}
          value={minutes.value}
          options={MINUTES.map((count) => [count, text.minutes({ count })])}
          onChange={(chosen) => (minutes.value = chosen)}
        />
      ),
    },
    open: {
      race: { kind: 'open', days: days.value },
      field: (
        <Select
          label={text.openFor}
          value={days.value}
          options={DAYS.map((count) => [count, text.days({ count })])}
          onChange={(chosen) => (days.value = chosen)}
        />
      ),
    },
  };
  const { race, field } = races[kind.value];
  const target = race.kind === 'tile' ? goal : options.target;
  return (
    <>
      <Choice
        label={text.race}
        value={kind.value}
        options={KINDS.map((each) => [each, text.kind({ kind: each })])}
        onChange={(chosen) => (kind.value = chosen)}
      />
      <div class="field-row">
        {field}
        <Select
          label={text.size}
          value={formatSize(size.value)}
          options={Array.from(sizes, ([key, each]) => [key, sizeName(each)])}
          onChange={(key) => (size.value = sizes.get(key) ?? options.size)}
        />
      </div>
      {children({ race, options: () => formatLink({ size: size.value, target }) })}
    </>
  );
}
