import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished, vi } from 'vitest';
import { game2048 } from '#2048/game';
import { InputError } from '#core/input-error';
import { packText } from '#core/packed-text';
import { loadRecord } from '#core/record';
import { snakesGame } from '#snakes/game';
import { scratchFolder } from '../../../tests/support/command.ts';
import { createRoom, peekRoom } from '../index.ts';
import { DAY, ROOM_LIMITS } from '../limits.ts';
import { randomSecret } from '../replica.ts';
import { outcome, playOut, slideOn, startServer, until } from '../testing/server.ts';
import { AccessControl } from './access.ts';
import { openDatabase } from './database.ts';
import { nickname } from './names.ts';

/** Quotas go by this clock, so a slow machine can't outlast their periods. */
function stopTheClock() {
  const now = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => now.mockRestore());
}

it('does nothing twice when a message is sent again, even to a restarted server', async () => {
  const first = await startServer();
  const seat = randomSecret();
  const twice = async (server, message) => {
    const replies = await Promise.all([server.socket().ask(message), server.socket().ask(message)]);
    const [state, same] = replies.map(({ updates }) => updates[0]);
    expect(state.seq).toBe(same.seq);
    return state;
  };
  const { code } = (await twice(first, { kind: 'create', seat, game: 'snakes', name: 'Ann' }))
    .state;
  await twice(first, { kind: 'join', code, seat: randomSecret(), watch: true });
  const act = (number, action) => ({ kind: 'act', code, seat, id: ['a', number], action });
  await twice(first, act(1, { kind: 'start' }));
  const roll = act(2, { kind: 'play', words: ['roll'] });
  await twice(first, roll);
  await first.stop();
  const second = await startServer({ file: first.file });
  expect((await twice(second, roll)).seq).toBe(4);
  expect((await second.join({ code }, { seat })).view).toMatchObject({
    moves: 1,
    people: { length: 2 },
  });
});

it('stores no seat, and logs no name, code or seat', async () => {
  const { create, join, stop, file, lines } = await startServer();
  const ann = await create();
  const bo = await join(
    { code: ` ${ann.code.slice(0, 3).toLowerCase()}-${ann.code.slice(3)}` },
    { name: 'Bo' },
  );
  await stop();
  const stored = readFileSync(file, 'latin1');
  expect([ann.code, ann.seat, bo.seat].map((text) => stored.includes(text))).toEqual([
    true,
    false,
    false,
  ]);
  expect(lines).toEqual(['A room was made for snakes.']);
});

it('refuses bad input with a sentence in each language', async () => {
  const { create, join, url } = await startServer();
  const ann = await create();
  const long = Object.fromEntries(
    Array.from({ length: 2200 }, (_, at) => [at + 1, { ask: 'x'.repeat(1000) }]),
  );
  const refusals = {
    'bad-shape': () => create({ game: 'chess' }),
    'unknown-option': () => create({ options: { bord: 'mini' } }),
    'no-such-board': () => create({ options: { board: 'huge' } }),
    'bad-target': () => create({ game: '2048', options: { target: 100 } }),
    'real-dice': () => create({ options: { 'real-dice': true } }),
    'not-for-this-game': () => create({ race: { kind: 'tile' } }),
    'too-large': async () =>
      create({
        options: {
          board: await packText(
            JSON.stringify({ version: 2, squares: 2500, jumps: {}, questions: long }),
          ),
        },
      }),
    'board-too-costly': async () =>
      create({
        options: {
          dice: '4d100',
          board: await packText('{"version":1,"squares":2500,"jumps":{}}'),
        },
      }),
    'no-name': () => join(ann, { name: ' ' }),
    'text-too-long': () => join(ann, { name: 'x'.repeat(41) }),
    'bad-code': () => join({ code: 'XYZ' }, { name: 'Bo' }),
    'no-such-room': () => join({ code: 'AAAAAA' }, { name: 'Bo' }),
    'no-such-seat': () => join(ann, { seat: randomSecret() }),
    'not-started': () => ann.play('roll'),
    'bad-argument': () => createRoom('127.0.0.1', { game: 'snakes' }),
  };
  for (const [code, action] of Object.entries(refusals)) {
    const error = await action().catch((thrown) => thrown);
    expect([error instanceof InputError, error.code]).toEqual([true, code]);
    expect(error.text('zh')).toMatch(/\p{Script=Han}/u);
    expect(new Set(['en', 'es', 'hi', 'zh', 'zh-Hant'].map(error.text)).size, code).toBe(5);
  }
  expect(await outcome(create({ groupSize: 9 }))).toBe('bad-shape');
  expect(await outcome(ann.addPlayer('x'.repeat(600_000)))).toBe('too-large');
  expect(await peekRoom(url, ann.code)).toEqual({
    game: 'snakes',
    phase: 'lobby',
    locked: false,
    nicknames: false,
  });
});

it('answers any message without a fault', async () => {
  const { create, socket, lines } = await startServer();
  const rooms = [await create(), await create({ game: '2048' })];
  const raw = socket();
  const small = fc.integer({ min: -1, max: 4 });
  const words = fc.array(fc.constantFrom('roll', 'left', 'right', 'reveal', 'wrong', '__proto__'), {
    maxLength: 2,
  });
  const action = fc.oneof(
    fc.record(
      { kind: fc.constant('play'), words, group: small, after: small },
      { requiredKeys: ['kind', 'words'] },
    ),
    fc.record({ kind: fc.constantFrom('start', 'end', 'set', 'sit') }),
    fc.record({ kind: fc.constant('rename'), person: small, name: fc.string({ unit: 'binary' }) }),
    fc.record({ kind: fc.constant('add'), name: fc.string(), computer: fc.boolean() }),
    fc.record({
      kind: fc.constantFrom('skip', 'remove', 'admit'),
      person: small.filter((id) => id !== 1),
    }),
    fc.jsonValue(),
  );
  let number = 0;
  const message = fc.oneof(fc.jsonValue(), {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom(...rooms), action).map(([{ code, seat }, wanted]) => ({
      kind: 'act',
      code,
      seat,
      id: ['t', ++number],
      action: wanted,
    })),
  });
  raw.emit('ask');
  raw.emit('other', 1);
  await fc.assert(
    fc.asyncProperty(
      message,
      async (data) => (await raw.ask(data)).refused?.code !== 'server-fault',
    ),
    { numRuns: 190 },
  );
  expect(lines).toHaveLength(2);
});

it('tells an old page to update', async () => {
  const { socket } = await startServer();
  for (const [protocol, code] of [
    [0, 'old-page'],
    [undefined, 'old-page'],
    [{ toString: 1 }, 'old-page'],
    [99, 'old-server'],
  ]) {
    const [error] = await once(socket({ auth: { protocol } }), 'connect_error');
    expect([error.data.code, error.message]).toEqual([code, expect.stringContaining('update')]);
  }
});

it('gives a page of protocol 1 the sentences that it needs to offer its update', async () => {
  const { socket } = await startServer();
  const [{ data }] = await once(socket({ auth: { protocol: 1 } }), 'connect_error');
  expect(data).toMatchObject({
    code: 'old-page',
    messages: { en: expect.stringContaining('update'), zh: expect.stringContaining('更新') },
  });
});

it.each([
  ['en', /^[A-Z][a-z]+ [A-Z][a-z]+$/, 'Brave Panda'],
  ['es', /^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u, 'Panda Valiente'],
  ['hi', /^\p{Script=Devanagari}+ \p{Script=Devanagari}+$/u, 'बहादुर पांडा'],
  ['zh', /^\p{Script=Han}+$/u, '勇敢的熊猫'],
  ['zh-Hant', /^\p{Script=Han}+$/u, '勇敢的貓熊'],
])('makes up 400 different nicknames in %s, and then numbers them', (language, form, example) => {
  const names = [];
  while (names.length <= 400) names.push(nickname(language, names));
  expect(new Set(names).size).toBe(401);
  expect(names).toContain(example);
  expect(names.filter((name) => !form.test(name))).toEqual([expect.stringMatching(/ 2$/)]);
});

it("admits another site's page only where it is named", async () => {
  const { socket, url } = await startServer({ origins: ['https://friend.example/'] });
  const connects = (origin) =>
    new Promise((resolve) => {
      socket({ extraHeaders: { origin } })
        .on('connect', () => resolve(true))
        .on('connect_error', () => resolve(false));
    });
  const origins = [new URL(url).origin, 'https://friend.example', 'https://other.example', 'null'];
  expect(await Promise.all(origins.map(connects))).toEqual([true, true, false, false]);
});

it('limits wrong codes by address, and still lets that address back to its seats', async () => {
  const { create, join, socket } = await startServer();
  const ann = await create();
  stopTheClock();
  const guessers = [socket(), socket(), socket()];
  for (let guess = 0; guess < ROOM_LIMITS.wrongCodesPerMinute; guess++) {
    const { refused } = await guessers[guess % 3].ask({ kind: 'peek', code: `AAA${guess}` });
    expect(refused.code).toBe('no-such-room');
  }
  expect(await outcome(join(ann, { name: 'Bo' }))).toBe('too-many-codes');
  expect(await outcome(join(ann, { seat: randomSecret() }))).toBe('too-many-codes');
  expect(await outcome(join(ann, { seat: ann.seat }))).toBe('done');
  const known = { seq: 0, at: 0 };
  const probe = await guessers[0].ask({
    kind: 'sync',
    code: ann.code,
    seat: randomSecret(),
    known,
  });
  expect(probe.refused.code).toBe('too-many-codes');
  const elsewhere = socket({ extraHeaders: { 'x-forwarded-for': '127.0.0.9' } });
  expect(await elsewhere.ask({ kind: 'peek', code: ann.code })).toHaveProperty('result');
});

it('counts a wrong code once, however often it is tried', async () => {
  const { create, join, socket } = await startServer();
  const ann = await create();
  stopTheClock();
  const tabs = [socket(), socket(), socket()];
  for (let press = 0; press <= ROOM_LIMITS.wrongCodesPerMinute; press++) {
    const { refused } = await tabs[press % 3].ask({ kind: 'peek', code: 'BBBBBB' });
    expect(refused.code).toBe('no-such-room');
  }
  expect(await outcome(join(ann, { name: 'Bo' }))).toBe('done');
});

it('counts the IPv6 addresses of one network together', () => {
  const access = new AccessControl({});
  const counted = (address) =>
    access.addressOf({ socket: { remoteAddress: address }, headers: {} });
  expect(counted('2001:db8:0:7::1')).toBe(counted('2001:DB8::7:aaaa:bbbb:cccc:dddd'));
  expect(counted('2001:db8:0:7::1')).not.toBe(counted('2001:db8:0:8::1'));
  expect(['::ffff:192.0.2.1', '::ffff:192.0.2.2', '192.0.2.3'].map(counted)).toEqual([
    '192.0.2.1',
    '192.0.2.2',
    '192.0.2.3',
  ]);
});

it('puts off a connection that asks too fast, and drops one that sends too much', async () => {
  const { socket } = await startServer();
  const raw = socket();
  stopTheClock();
  const replies = await Promise.all(
    Array.from({ length: ROOM_LIMITS.requestsPerSecond + 5 }, () => raw.ask({})),
  );
  expect(replies.filter(({ later }) => later?.code === 'too-fast')).toHaveLength(5);
  await expect(raw.ask('x'.repeat(ROOM_LIMITS.bytes))).rejects.toThrow('disconnected');
});

it('holds to its limits on rooms, people, connections and moves', async () => {
  const usual = { ...ROOM_LIMITS };
  onTestFinished(() => void Object.assign(ROOM_LIMITS, usual));
  Object.assign(ROOM_LIMITS, { rooms: 2, roomsPerHour: 3, people: 2, stepsInRoom: 20 });
  const { create, join, socket } = await startServer();
  const ann = await create({ game: '2048' });
  expect([await outcome(create()), await outcome(create()), await outcome(create())]).toEqual([
    'done',
    'server-full',
    'too-many-rooms',
  ]);
  await join(ann, { name: 'Bo' });
  expect(await outcome(join(ann, { watch: true }))).toBe('room-full');
  await ann.start();
  await slideOn(ann, 20);
  expect(await slideOn(ann, 21)).toContain('room-used-up');
  await ann.end();
  expect(ann.view).toMatchObject({ phase: 'over', moves: 20 });
  Object.assign(ROOM_LIMITS, { connectionsPerAddress: 3 });
  await once(socket(), 'connect_error');
});

it('gives players a sentence while the disk is full, and then goes on', async () => {
  const { create, database, service, lines } = await startServer();
  const ann = await create({ game: '2048', options: { size: '6x6' } });
  await ann.start();
  await database.read('pragma max_page_count = 1');
  const stored = slideOn(ann, 700);
  await until(ann, () => ann.connection === 'waiting');
  expect(ann.problem.message).toContain("The server's disk is full");
  expect(await service.isHealthy()).toBe(false);
  await database.read('pragma max_page_count = 100000');
  expect(new Set(await stored)).toEqual(new Set(['done']));
  expect([ann.connection, await service.isHealthy()]).toEqual(['online', true]);
  expect(lines.slice(1)).toEqual([
    expect.stringContaining('disk is full'),
    'The database is storing moves again.',
  ]);
});

it('deletes a room a month after its last change', async () => {
  onTestFinished(() => void vi.useRealTimers());
  const first = await startServer();
  const [idle, used] = [await first.create(), await first.create()];
  vi.setSystemTime(Date.now() + 29 * DAY);
  await used.start();
  vi.setSystemTime(Date.now() + 2 * DAY);
  expect(await outcome(idle.start())).toBe('no-such-room');
  await first.stop();
  const { database, lines } = await startServer({ file: first.file });
  await vi.waitFor(() => expect(lines).toEqual(['1 old room was deleted.']), 20_000);
  expect(await database.read('select distinct room from entries')).toEqual([{ room: used.code }]);
});

it('plays by polling where WebSockets are refused, or hang', async () => {
  for (const block of [
    (link) => link.destroy(),
    (link) => onTestFinished(() => void link.destroy()),
  ]) {
    const { http, create } = await startServer();
    http.removeAllListeners('upgrade').on('upgrade', (_, link) => block(link));
    const ann = await create({ options: { board: 'mini' } });
    await ann.start();
    await playOut(ann);
    expect(ann.view.winner).toBe(1);
  }
});

/** Takes every seat of a stored database again, and checks what each sees. */
async function reopen(version) {
  const fixture = (type) => new URL(`./fixtures/rooms-v${version}.${type}`, import.meta.url);
  const { at, seats } = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  const file = join(scratchFolder(), 'rooms.sqlite');
  copyFileSync(fixture('sqlite'), file);
  vi.setSystemTime(at);
  onTestFinished(() => void vi.useRealTimers());
  const server = await startServer({ file });
  const rooms = await Promise.all(seats.map(({ code, seat }) => server.join({ code }, { seat })));
  expect(rooms).toMatchObject(seats.map(({ view }) => ({ view })));
  return Object.assign(rooms, { file });
}

it('opens a version 3 database, with its earlier results', async () => {
  const [ann, , pupil] = await reopen(3);
  expect([ann.view.wins[0].name, pupil.results().length]).toEqual(['Bo', 1]);
});

it('gives races of version 1 the results that they ended with, and erases the names behind nicknames', async () => {
  // The winner of the first race left after it, and the leader of the second left during it.
  const { file } = await reopen('1-results');
  expect(readFileSync(file, 'latin1')).not.toContain('Realname');
});

it('goes on from a mark in a version 2 database', async () => {
  const [, bo] = await reopen(2);
  await bo.play('next');
  expect(bo.view).toMatchObject({ turn: 1, missed: [{ square: 2, missed: 2 }, {}, { unsure: 1 }] });
  expect(bo.history().state.question.ask).toBe(bo.view.question.ask);
});

it('goes on with the games in a version 1 database', async () => {
  const [ann, bo, racer] = await reopen(1);
  await ann.play('reveal', { said: '7' });
  expect(ann.view.question).toMatchObject({ answer: '7', mark: 'right' });
  await Promise.all([playOut(ann), playOut(bo), slideOn(racer)]);
  expect(loadRecord(snakesGame, bo.records().at(-1)).state.outcome).toBe('won');
  expect(loadRecord(game2048, racer.records()[0]).state.over).toBe(true);
});

it('leaves a database of a newer version alone', async () => {
  const { database, stop, file } = await startServer();
  await database.write("insert into kysely_migration values ('999-later', '9999')");
  await stop();
  expect(await outcome(openDatabase(file))).toBe('newer-database');
});
