import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputError } from '#core/input-error';
import { packText } from '#core/packed-text';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { createRules } from '#snakes/rules/house-rules';
import { checkOptions } from '#snakes/rules/play';
import { withoutSquareless, withRules } from '#snakes/rules/spread';
import { formatAddress, parseAddress } from '#web/kit/address';
import { fromPlanData } from './board-data.ts';
import {
  formatCourseLink,
  formatLink,
  formatPlanLink,
  isPlayedIn,
  isSetUpFrom,
  parseLink,
  parsePlanLink,
} from './link.ts';

const read = (query) => parseLink(new URLSearchParams(query));
const throughLink = async (options) =>
  parseLink(parseAddress(formatAddress('snakes', await formatLink(options))).query);

const fruit = createBoard({
  title: '水果 & <fruit>',
  squares: 12,
  columns: 5,
  jumps: [
    [2, 9],
    [11, 3],
  ],
  labels: [[5, 'Name a fruit']],
});

describe('links to games', () => {
  it('give someone to play against unless they name the players', async () => {
    expect(await read('')).toEqual(
      checkOptions({ board: classic, players: [{}, { computer: true }] }),
    );
    expect(await read('board=mini&dice=cycle&players=1')).toEqual(
      checkOptions({ board: mini, rules: createRules({ dice: 'cycle' }) }),
    );
  });

  it('still read as they did in version 1', async () => {
    const link =
      'board=1.eJwdzLsNwjAUQNFVrFtQvcZBKXhCjMAOBhnJyE7AH5rImyBmoGCmzIGU9hRn4eVzCfOEWqGGGj3K-v2tn7fZmeMtt1BPCOXZXPYFtYNwnWNLU0FH4d7So6ALA3oQrEX3XYju4uPmI8rZJW-c2TZ6_wNc8iZ0&overshoot=bounce&bump=true&players=3&names=Ann%5C%2C+Jr%2C%2C&computers=3&real-dice=true';
    expect(await read(link)).toEqual(
      checkOptions({
        board: fruit,
        rules: createRules({ overshoot: 'bounce', bump: true }),
        players: [{ name: 'Ann, Jr' }, {}, { computer: true }],
        realDice: true,
      }),
    );
  });

  it('read back as the options that they were made from', async () => {
    const name = fc.string({ unit: fc.constantFrom('a', ',', '\\', ' ', '&', '%', '明', '🐍') });
    const options = fc.record({
      board: fc.constantFrom(mini, classic, fruit, { ...mini, title: 'Not mini' }),
      rules: fc
        .constantFrom({}, { dice: '2d4', again: 'doubles', enter: [2, 8], chain: true })
        .map(createRules),
      players: fc.array(fc.record({ name, computer: fc.boolean() }), {
        minLength: 1,
        maxLength: 8,
      }),
      realDice: fc.boolean(),
    });
    await fc.assert(
      fc.asyncProperty(options.map(checkOptions), async (wanted) => {
        expect(await throughLink(wanted)).toEqual(wanted);
      }),
    );
  });

  it.each([
    ['board=maxi', 'no-such-board'],
    ['board=1.AAAA', 'bad-link'],
    ['board=2.AAAA', 'newer-version'],
    ['players=two', 'not-a-number'],
    ['players=9', 'bad-players'],
    ['real-dice=maybe', 'bad-switch'],
    ['players=2&computers=3', 'no-such-player'],
    ['players=2&computers=0', 'no-such-player'],
    ['players=1&names=Ann,Bo', 'no-such-player'],
    ['again=doubles', 'doubles-with-one-die'],
  ])('refuse %s', async (query, code) => {
    await expect(read(query)).rejects.toMatchObject({ code });
  });

  it('give options or an InputError, whatever they hold', async () => {
    const key = fc.constantFrom('board', 'players', 'names', 'computers', 'real-dice', 'dice');
    const value = fc.oneof(fc.string(), fc.nat(9).map(String), fc.constantFrom('mini', '1,2', ''));
    const packed = fc.option(fc.oneof(fc.string(), fc.json()));
    await fc.assert(
      fc.asyncProperty(fc.dictionary(key, value), packed, async (query, text) => {
        const board = text === null ? {} : { board: await packText(text) };
        const isSound = await read({ ...query, ...board }).then(
          ({ players }) => players.length > 0,
          (error) => error instanceof InputError,
        );
        expect(isSound).toBe(true);
      }),
    );
  });
});

describe('links to boards', () => {
  const plan = fromPlanData(
    JSON.parse(readFileSync(new URL('fixtures/board-v2.json', import.meta.url), 'utf8')),
  );
  const computersOf = async (linked) =>
    (await read(await formatPlanLink(linked))).players.map(({ computer }) => computer);

  it('carry all that a board file holds', async () => {
    expect(await parsePlanLink(new URLSearchParams(await formatPlanLink(plan)))).toEqual(plan);
  });

  it('start a game for the people that the board was made for, and a quiz with no computer', async () => {
    expect(await computersOf(plan)).toEqual([false, false, false, false]);
    expect(await computersOf({ course: plan.course })).toEqual([false, false]);
  });
});

describe('a link for pupils', () => {
  const spareQuestions = [{ ask: 'Spare', answer: 'Secret' }];
  const board = createBoard({ ...fruit, questions: { 4: { ask: 'Placed' } }, spareQuestions });
  const linked = async (rules) =>
    read({ ...(await formatCourseLink({ board, rules: createRules(rules) })), players: 4 });

  it('holds spare questions only if its game asks them', async () => {
    expect((await linked({})).board.spareQuestions).toBeUndefined();
    expect((await linked({ ask: 'turn' })).board).toEqual(board);
  });

  it('is known as its board, whatever rules its game was given', () => {
    const course = { board, rules: createRules() };
    for (const rules of [{}, { bump: true }, { wrong: 'jumps' }, { ask: 'turn' }]) {
      const game = withoutSquareless(withRules(course, createRules(rules)));
      expect(isPlayedIn(course, game)).toBe(true);
      expect(isPlayedIn({ ...course, board: fruit }, game)).toBe(false);
    }
  });

  it('leaves the players to them, but not the board or the rules', async () => {
    const options = await linked({});
    const theirs = checkOptions({ ...options, players: [{ name: 'Ann' }, {}], realDice: true });
    expect(isSetUpFrom(options, theirs)).toBe(true);
    expect(isSetUpFrom(await linked({ bump: true }), theirs)).toBe(false);
    expect(isSetUpFrom(options, { ...theirs, board: fruit })).toBe(false);
    expect(isSetUpFrom(theirs, options)).toBe(false);
  });

  it('to a built-in board leaves only the names to them', async () => {
    const named = await read('board=mini&names=Ann,Bo');
    expect(isSetUpFrom(await read('board=mini&players=2'), named)).toBe(true);
    expect(isSetUpFrom(await read('board=mini&players=3'), named)).toBe(false);
    expect(isSetUpFrom(await read('board=mini&players=2&real-dice=true'), named)).toBe(false);
  });
});
