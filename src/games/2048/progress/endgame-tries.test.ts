import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { gradeMove } from '#2048/endgame/grades';
import { turnPosition, withLocks } from '#2048/endgame/position';
import { parseBoard } from '#2048/formats/notation';
import { CLOCKWISE } from '#2048/rules/turns';
import { readTries, resultsAt, storeTry } from './endgame-tries.ts';

const locked = (code) => withLocks(parseBoard(code));
const PERIMETER = { board: locked('fff0fff0ff000000'), goal: 128, at: { row: 2, column: 2 } };
const FROZEN = JSON.parse(readFileSync(new URL('fixtures/endgame-try-1.json', import.meta.url)));

function memoryStore(...items) {
  const kept = new Map(items.map((item) => [item.key, item]));
  return {
    get: async (_kind, key) => kept.get(key),
    list: async () => [...kept.values()],
    put: async (item) => kept.set(item.key, item),
  };
}

it('counts each ended try once, in any turn of its formation, and apart from other goals', async () => {
  const store = memoryStore();
  const slip = { board: locked('fff0fff0ff211111'), ...gradeMove({ up: 0.8, left: 0.4 }, 'left') };
  const turned = turnPosition(PERIMETER, CLOCKWISE);
  await storeTry(store, { seed: 'a', position: PERIMETER, moves: [slip] });
  await storeTry(store, { seed: 'a', position: PERIMETER, outcome: 'missed', moves: [slip] });
  await storeTry(store, { seed: 'b', position: turned, outcome: 'made', moves: [undefined] });
  await storeTry(store, { seed: 'c', position: PERIMETER, moves: [slip] });
  await storeTry(store, {
    seed: 'd',
    position: { ...PERIMETER, goal: 64 },
    outcome: 'made',
    moves: [],
  });
  expect(resultsAt(await readTries(store), PERIMETER)).toEqual({ made: 1, tries: 2, kept: 0.5 });
});

it('opens a try of version 1 with its mistake, and passes over damaged ones', async () => {
  const damaged = (key, change) => ({ ...FROZEN, key, data: { ...FROZEN.data, ...change } });
  const tries = await readTries(
    memoryStore(
      FROZEN,
      damaged('code', { board: 'fff' }),
      damaged('cell', { at: '9,9' }),
      damaged('kept', { kept: 7 }),
    ),
  );
  expect(tries).toHaveLength(1);
  expect(resultsAt(tries, PERIMETER)).toEqual({ made: 0, tries: 1, kept: 0.95 });
  expect(tries[0].mistakes).toMatchObject([
    { board: 'zzz0zzz0zz211111', best: 'up', grade: 'mistake', goal: 128 },
  ]);
});
