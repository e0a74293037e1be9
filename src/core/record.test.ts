import { expect, test } from 'vitest';
import { History } from './history.ts';
import { LIMITS } from './input.ts';
import { loadRecord, toRecord } from './record.ts';
import { formatRecords, parseRecords } from './record-file.ts';
import { tally } from './testing/tally.ts';

function played() {
  const history = new History(tally, {}, 'seed');
  for (let count = 0; count < 40; count++) history.play('draw');
  history.undo();
  return history;
}

test('a loaded game redoes and goes on exactly as the original', () => {
  const original = played();
  const loaded = loadRecord(tally, parseRecords(formatRecords([toRecord(original)]))[0]);
  expect(loaded.marks).toEqual(original.marks);
  expect(loaded.redo()).toEqual(original.redo());
  expect(loaded.play('draw')).toEqual(original.play('draw'));
});

test.each([0, 1, 3])('a file of %i games reads back', (count) => {
  const records = Array(count).fill(toRecord(played()));
  expect(parseRecords(formatRecords(records))).toEqual(records);
});

test.each([
  [{ moves: '1 2 pass' }, 'illegal-move', 'Move 3'],
  [{ times: '5 ? soon' }, 'bad-time', 'Move 3'],
  [{ id: 'a', updated: 'today' }, 'bad-shape', 'updated'],
  [{ undone: 41 }, 'bad-undone', '41'],
  [{ game: 'chess' }, 'wrong-game', 'chess'],
  [{ seed: 7 }, 'bad-shape', 'seed'],
  [{ seed: undefined }, 'missing-field', 'seed'],
  [{ version: 3, moves: [] }, 'newer-version', 'version 3'],
])('a record with %j is refused as %s', (change, code, words) => {
  const text = JSON.stringify({ ...toRecord(played()), ...change });
  expect(() => loadRecord(tally, parseRecords(text)[0])).toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(words) }),
  );
});

test('too many moves are refused before any is played', () => {
  const record = { ...toRecord(played()), moves: 'pass '.repeat(LIMITS.moves + 1) };
  expect(() => loadRecord(tally, record)).toThrow('at most 1000000 moves');
});

test('too deep or too many brackets are refused, but not those inside text', () => {
  expect(() => parseRecords('{},'.repeat(LIMITS.recordBrackets + 1))).toThrow('lists and objects');
  expect(() => parseRecords(`{"games":${'['.repeat(LIMITS.nesting)}`)).toThrow('32 deep');
  const record = { ...toRecord(played()), seed: `\\"${'['.repeat(99)}` };
  expect(parseRecords(formatRecords([record]))).toEqual([record]);
});
