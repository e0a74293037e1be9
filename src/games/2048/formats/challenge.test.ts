import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { game2048 } from '#2048/game';
import { DIRECTIONS } from '#2048/rules/lines';
import { checkOptions } from '#2048/rules/play';
import { History } from '#core/history';
import { InputError } from '#core/input-error';
import { packText } from '#core/packed-text';
import { formatChallenge, parseChallenge } from './challenge.ts';

const GOOD = {
  version: 1,
  name: 'Ann',
  options: { size: '4x4', target: 2048 },
  seed: '7',
  moves: 'LD',
  helped: false,
};

const open = async (data: unknown) => parseChallenge(await packText(JSON.stringify(data)));

test('version 1 opens as it was sent', async () => {
  const { link, ...sent } = JSON.parse(
    readFileSync(new URL('../fixtures/challenge-v1.json', import.meta.url), 'utf8'),
  );
  const { name, seed, helped, scores, end } = await parseChallenge(link);
  expect({ name, seed, helped, scores, over: end.over }).toEqual(sent);
});

test('a link back names the game that it answers', async () => {
  const { link, ...sent } = JSON.parse(
    readFileSync(new URL('../fixtures/challenge-v1-back.json', import.meta.url), 'utf8'),
  );
  expect(await parseChallenge(link)).toMatchObject(sent);
});

test("it gives the sender's score after each move, whatever was undone", async () => {
  const steps = fc.array(fc.constantFrom(...DIRECTIONS, 'undo' as const), { size: 'large' });
  await fc.assert(
    fc.asyncProperty(fc.nat(), steps, async (seed, keys) => {
      const history = new History(game2048, checkOptions({ size: { rows: 3, columns: 4 } }), seed);
      for (const key of keys) {
        if (key === 'undo') history.undo();
        else history.play({ direction: key });
      }
      fc.pre(history.cursor > 0);
      const { scores, end, helped } = await parseChallenge(await formatChallenge(history, ''));
      expect(scores).toEqual([0, ...Array.from(history.transitions(), ({ state }) => state.score)]);
      expect([end.board, helped]).toEqual([history.state.board, history.marks.has('undo')]);
    }),
    { numRuns: 30 },
  );
});

test("neither an empty game nor someone else's can be sent", async () => {
  const history = new History(game2048, checkOptions(), 7);
  await expect(formatChallenge(history, '')).rejects.toMatchObject({ code: 'no-moves' });
  history.play({ direction: 'left' });
  history.mark('imported');
  await expect(formatChallenge(history, '')).rejects.toMatchObject({ code: 'not-your-game' });
});

test.each([
  [{ version: 2 }, 'newer-version'],
  [{ moves: 'L'.repeat(500) }, 'damaged-challenge'],
  [{ moves: 'LR'.repeat(25_001) }, 'long-challenge'],
  [{ moves: 'LX' }, 'bad-move-letter'],
])('bad challenge %# is refused', async (change, code) => {
  await expect(open({ ...GOOD, ...change })).rejects.toMatchObject({ code });
});

test('any value for any key opens or gives an InputError', async () => {
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(GOOD)), fc.jsonValue(), async (key, value) => {
      const error = await open({ ...GOOD, [key]: value }).then(
        () => undefined,
        (thrown) => thrown,
      );
      expect(error === undefined || error instanceof InputError).toBe(true);
    }),
  );
});
