// Who owns a room, who may come and go, and what becomes of their names.
import { existsSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packText } from '#core/packed-text';
import { outcome, slideOn, startServer, until } from '../testing/server.ts';
import { cleanName } from './names.ts';

const namesIn = (room) => room.view.people.map(({ name }) => name);

/** Every byte of the database, with the log beside it. */
const onDisk = (file) =>
  [file, `${file}-wal`]
    .map((each) => (existsSync(each) ? readFileSync(each, 'latin1') : ''))
    .join();

it.each([{ groupSize: 2 }, { game: '2048' }])(
  'keeps a led room for its teacher: %o',
  async (wanted) => {
    const { create, join } = await startServer();
    const teacher = await create({ ...wanted, watch: true });
    const [bo, cy] = [await join(teacher, { name: 'Bo' }), await join(teacher, { name: 'Cy' })];
    expect(await outcome(teacher.remove(1))).toBe('host-stays');
    expect(await outcome(teacher.sit('Me'))).toBe('host-watches');
    await teacher.leave();
    expect(await until(bo, ({ people }) => people[0].away)).toMatchObject({
      host: false,
      canStart: false,
    });
    expect([await outcome(bo.start()), await outcome(bo.remove(3))]).toEqual([
      'host-only',
      'host-only',
    ]);
    await (await join(teacher, { seat: teacher.seat })).start();
    await until(cy, ({ phase }) => phase === 'playing');
  },
);

it('lets friends start without a host who has closed the page', async () => {
  const { create, join } = await startServer();
  const ann = await create();
  const bo = await join(ann, { name: 'Bo' });
  expect([bo.view.canStart, await outcome(bo.start())]).toEqual([false, 'host-only']);
  ann.close();
  await until(bo, ({ canStart }) => canStart);
  await bo.start();
  expect(bo.view).toMatchObject({ phase: 'playing', host: false });
});

it('gives a room that everyone has left to the next who comes', async () => {
  const { create, join } = await startServer();
  const ann = await create();
  await ann.leave();
  expect((await join(ann, { name: 'Bo' })).view).toMatchObject({
    host: true,
    canStart: true,
    departed: [],
  });
});

it('seats a watcher, in the lobby or in a race that has begun', async () => {
  const { create, join } = await startServer();
  const ann = await create({ game: '2048' });
  const [bo, cy] = [await join(ann, { watch: true }), await join(ann, { watch: true, name: 'Cy' })];
  expect([bo.view.canSit, await outcome(bo.sit())]).toEqual([true, 'no-name']);
  await bo.sit('Bo');
  await ann.start();
  await cy.sit();
  await slideOn(cy, 3);
  expect(cy.view).toMatchObject({
    you: 3,
    moves: 3,
    canSit: false,
    players: [{}, { name: 'Bo' }, { name: 'Cy' }],
  });
});

it('keeps a removed device out until the host lets it back in', async () => {
  const { create, join } = await startServer();
  const ann = await create();
  const { seat } = await join(ann, { name: 'Bo' });
  await ann.remove(2);
  expect(await outcome(join(ann, { seat, name: 'Bo' }))).toBe('kept-out');
  expect(ann.view.departed).toMatchObject([{ id: 2, name: '', removed: true }]);
  await ann.admit(2);
  expect((await join(ann, { seat, name: 'Bob' })).view.people).toMatchObject([
    {},
    { id: 2, name: 'Bob' },
  ]);
});

it('lets people correct their own names, and the host any', async () => {
  const { create, join } = await startServer();
  const ann = await create();
  const bo = await join(ann, { name: 'Boo' });
  await bo.rename('Bo');
  expect([await outcome(bo.rename('Me', 1)), await outcome(bo.rename('\u200b'))]).toEqual([
    'host-only',
    'no-name',
  ]);
  await ann.set({ locked: true });
  expect(await outcome(bo.rename('Rude'))).toBe('names-fixed');
  await ann.rename('ann', 2);
  await ann.set({ locked: false });
  expect(await outcome(bo.rename('Rude'))).toBe('names-fixed');
  await bo.leave();
  expect(namesIn(await join(ann, { seat: bo.seat, name: 'Rude' }))).toEqual(['Ann', 'ann 2']);
});

it.each([
  '\u200b',
  '\u00ad',
  '\u3164',
  '\u2800',
  '\ufe0f',
  '\u200d',
  '\u2060',
  '\u00a0',
  '\u{e0041}',
])('takes no name that shows as nothing, or that passes for another: %j', async (blank) => {
  const { create, join } = await startServer();
  const sam = await create({ name: 'Sam' });
  expect(await outcome(join(sam, { name: blank }))).toBe('no-name');
  const other = await join(sam, { name: `Sam${blank}` });
  expect(namesIn(other)[1]).toMatch(/ 2$/);
});

it('numbers a name that differs only in case, width or the form of its accents', async () => {
  const { create, join } = await startServer();
  const first = await create({ name: 'Mamá' });
  for (const name of ['mamá ', 'Mama\u0301', 'Ｍａｍá', 'Mama']) await join(first, { name });
  await until(first, ({ people }) => people.length === 5);
  expect(namesIn(first)).toEqual(['Mamá', 'mamá 2', 'Mamá 3', 'Ｍａｍá 4', 'Mama']);
});

it.each(['क्\u200dषमा', 'علی\u200cرضا', '👩\u200d🚀', '❤\ufe0f', '小波', "D'Arcy-Li"])(
  'leaves the name %s as it is',
  (name) => {
    expect(cleanName(name)).toBe(name);
  },
);

it.each([
  ['is removed', ({ teacher }) => teacher.remove(2)],
  ['leaves and is then removed', ({ teacher, rude }) => rude.leave().then(() => teacher.remove(2))],
  [
    'leaves before nicknames come on',
    ({ teacher, rude }) => rude.leave().then(() => teacher.set({ nicknames: true })),
  ],
  ['is given a nickname', ({ teacher }) => teacher.set({ nicknames: true })],
  ['is renamed', ({ teacher }) => teacher.rename('Polite', 2)],
])('erases from devices and from the disk the name of a pupil who %s', async (_, erase) => {
  const { create, join, socket, file } = await startServer();
  const teacher = await create({ watch: true, groupSize: 2 });
  const [rude, bo] = [
    await join(teacher, { name: 'Rudeword' }),
    await join(teacher, { name: 'Bo' }),
  ];
  await teacher.start();
  await teacher.end();
  await teacher.start();
  expect(onDisk(file)).toContain('Rudeword');
  await erase({ teacher, rude });
  await bo.comeBack();
  const wire = await socket().ask({ kind: 'sync', code: bo.code, seat: bo.seat });
  const shown = [teacher, bo].map((room) => [
    room.view,
    room.results(),
    room.history(1).options.players,
  ]);
  expect(JSON.stringify([wire, shown]) + onDisk(file)).not.toContain('Rudeword');
});

it('deletes a room for its host alone, and leaves nothing of it', async () => {
  const { create, join, file } = await startServer();
  const [ann, other] = [await create(), await create({ name: 'Di' })];
  const bo = await join(ann, { name: 'Bonifacio' });
  expect(await outcome(bo.delete())).toBe('host-only');
  await ann.delete();
  await until(bo, () => bo.connection === 'closed');
  expect([bo.problem.code, await outcome(join(ann, { seat: ann.seat }))]).toEqual([
    'room-deleted',
    'no-such-room',
  ]);
  expect([ann.code, 'Bonifacio', other.code].map((text) => onDisk(file).includes(text))).toEqual([
    false,
    false,
    true,
  ]);
});

it("sends a class's answers only to the table that gave them, and to the teacher", async () => {
  const { create, join, socket } = await startServer();
  const spareQuestions = [{ ask: 'Which?', answer: 'the-key', explain: 'the-reason' }];
  const board = await packText(
    JSON.stringify({ version: 3, squares: 25, jumps: {}, spareQuestions }),
  );
  const teacher = await create({ options: { board, ask: 'turn' }, watch: true, groupSize: 2 });
  const pupils = await Promise.all(['A', 'B', 'C', 'D'].map((name) => join(teacher, { name })));
  await teacher.start();
  const everyone = [teacher, ...pupils, await join(teacher, { name: 'Late' })];
  const wires = everyone.map(() => ({ raw: socket(), heard: [] }));
  const sync = (at, raw) => raw.ask({ kind: 'sync', code: teacher.code, seat: everyone[at].seat });
  for (const [at, { raw, heard }] of wires.entries()) {
    raw.on('update', (update) => heard.push(update));
    await sync(at, raw);
  }
  const firstIn = (group) =>
    pupils.find(({ view }) => view.group === group && view.turn === view.you);
  await firstIn(1).play('reveal', { said: 'my-guess' });

  for (const [at, room] of everyone.entries()) {
    await room.comeBack();
    const sent = JSON.stringify([await sync(at, wires[at].raw), wires[at].heard, room.view]);
    const mayKnow = room === teacher || room.view.group === 1;
    expect(['the-key', 'the-reason', 'my-guess'].map((text) => sent.includes(text))).toEqual(
      Array(3).fill(mayKnow),
    );
  }
  await firstIn(2).play('reveal', { said: 'the-key' });
  expect(firstIn(2).view.question).toMatchObject({ answer: 'the-key', mark: 'right' });

  const player = await create({ options: { board, ask: 'turn' }, groupSize: 2 });
  expect(
    JSON.stringify(await socket().ask({ kind: 'sync', code: player.code, seat: player.seat })),
  ).not.toContain('the-key');
});

it.each([2, 12])("sends none of a racer's moves to rivals, among %i", async (count) => {
  const { create, join, socket } = await startServer();
  const ann = await create({ game: '2048' });
  const rivals = await Promise.all(
    Array.from({ length: count - 1 }, () => join(ann, { name: 'Bo' })),
  );
  await ann.start();
  const heard = [];
  const raw = socket().on('update', (update) => heard.push(update));
  const sync = () => raw.ask({ kind: 'sync', code: ann.code, seat: rivals[0].seat });
  await sync();
  await slideOn(ann, 10);
  await until(rivals[0], ({ players }) => players[0].moves === 10);
  const sent = JSON.stringify([await sync(), heard]);
  expect([heard.length > 0, /"[LURD][24][a-d]\d"/.test(sent)]).toEqual([true, false]);
  expect(ann.recordSoFar().moves).toMatch(/^[LURD][24][a-d]\d /);
});
