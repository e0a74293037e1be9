import { expect, it } from 'vitest';
import { packText } from '#core/packed-text';
import { loadRecord } from '#core/record';
import { WAIT_FOR_PLAYER } from '#online/limits';
import { outcome, playOut, startServer, until, wait } from '#online/testing/server';
import { snakesGame } from '#snakes/game';

const MINI = { board: 'mini' };
/** Every first roll meets a question. */
const questions = Object.fromEntries(
  [1, 2, 3, 4, 5, 6, 20].map((square) => [
    square,
    { ask: `<b>${square}</b>?`, answer: `secret ${square}` },
  ]),
);
const quiz = async () => ({
  board: await packText(
    JSON.stringify({
      version: 2,
      squares: 25,
      jumps: { 14: 4 },
      specials: { 9: 'miss', 11: 'again' },
      questions,
    }),
  ),
});
const squaresOf = (room) => room.view.players.map(({ square }) => square);

async function table(options = MINI, names = ['Bo']) {
  const server = await startServer();
  const ann = await server.create({ options });
  const others = [];
  for (const name of names) others.push(await server.join(ann, { name }));
  await ann.start();
  await Promise.all(others.map((room) => until(room, ({ phase }) => phase === 'playing')));
  return { ...server, ann, bo: others[0], cy: others[1] };
}

it('plays a whole game, whose record replays to the same squares', async () => {
  const { ann, bo, join } = await table({ ...MINI, again: 'six' });
  const watcher = await join(ann, { watch: true });
  expect(bo.view).toMatchObject({
    you: 2,
    turn: 1,
    moves: 0,
    winner: null,
    players: [
      { name: 'Ann', square: 0 },
      { name: 'Bo', square: 0 },
    ],
  });
  expect(await outcome(bo.play('roll'))).toBe('not-your-turn');
  expect(await outcome(watcher.play('roll'))).toBe('not-playing');
  for (const word of ['6', '?', '-', 'left', ''])
    expect(await outcome(ann.play(word))).toBe('not-a-move');
  expect(ann.records()).toEqual([]);

  await Promise.all([playOut(ann), playOut(bo), until(watcher, ({ phase }) => phase === 'over')]);
  const { state, moves } = loadRecord(snakesGame, bo.records()[0]);
  for (const room of [ann, bo, watcher]) {
    expect(room.view).toMatchObject({
      phase: 'over',
      winner: state.current + 1,
      moves: moves.length,
    });
    expect([squaresOf(room), room.history().state.squares]).toEqual([state.squares, state.squares]);
    expect(JSON.parse(JSON.stringify(room.view))).toStrictEqual(room.view);
  }
  expect(state.squares[state.current]).toBe(25);
  expect(watcher.records()).toEqual([]);
  expect(await outcome(ann.play('roll'))).toBe('game-over');
});

it('keeps the seed of the dice secret until the game is over, whatever seed was asked for', async () => {
  const { ann, bo, socket } = await table({ seed: '7', computers: '3' });
  const raw = socket();
  const sent = [await raw.ask({ kind: 'sync', code: ann.code, seat: ann.seat })];
  raw.on('update', (entry) => sent.push(entry));
  await Promise.all([playOut(ann), playOut(bo)]);
  const { seed, moves, options } = loadRecord(snakesGame, ann.records()[0]);
  let state = snakesGame.start(options, seed);
  for (const move of moves) {
    const drawn = snakesGame.play(state, {});
    expect(drawn.move).toEqual(move);
    state = drawn.state;
  }
  await raw.ask({});
  expect(JSON.stringify(sent.pop())).toContain(seed);
  expect(JSON.stringify(sent)).not.toMatch(RegExp(`${seed}|seed|luck|chance`));
  await ann.start();
  await Promise.all([until(bo, ({ round }) => round === 2).then(() => playOut(bo)), playOut(ann)]);
  expect(new Set(['7', ...ann.records().map((record) => record.seed)]).size).toBe(3);
});

it('seats computers where the link puts them, and players who share a device', async () => {
  const { create, join } = await startServer();
  const ann = await create({ options: { ...MINI, players: 5, computers: '1,4' } });
  const bo = await join(ann, { name: 'Bo' });
  await bo.addPlayer('Ann');
  expect(await outcome(bo.addPlayer('Di'))).toBe('no-free-seat');
  expect((await join(ann, { name: 'Di' })).view).toMatchObject({ you: null });
  await ann.start();
  expect(ann.view).toMatchObject({ you: 2, turn: 2, moves: 1 });
  expect(ann.view.players.map(({ name, role }) => name || role)).toEqual([
    'computer',
    'Ann',
    'Bo',
    'computer',
    'Ann 2',
  ]);
  await Promise.all([playOut(ann), playOut(bo)]);
  expect(loadRecord(snakesGame, ann.records()[0]).state.outcome).toBe('won');
});

it('calls off a game in which the computer would roll for ever', async () => {
  const { create } = await startServer();
  const board = await packText('{"version":1,"squares":25,"jumps":{"12":6}}');
  const ann = await create({
    options: { board, players: 2, computers: '1', again: 'six', weights: '0.000000001,0,0,0,0,1' },
  });
  await ann.start();
  expect(ann.view).toMatchObject({ phase: 'over', winner: null, moves: 1000 });
});

it('keeps a seat through a reload, a second tab and a double tap', async () => {
  const { ann, bo, join } = await table();
  const tab = await join(ann, { seat: ann.seat });
  expect(tab.view).toEqual(ann.view);
  const taps = await Promise.all(
    [ann, tab].map((room) => outcome(room.play('roll', { after: 0 }))),
  );
  expect(taps.sort()).toEqual(['done', 'game-moved-on']);
  bo.close();
  await until(ann, ({ players }) => players[1].away);
  const back = await join(ann, { seat: bo.seat });
  expect(back.view).toMatchObject({ you: 2, turn: 2, moves: 1, players: { length: 2 } });
  await until(ann, ({ players }) => !players[1].away);
  expect(await outcome(bo.play('roll'))).toBe('closed');
});

it('skips an absent player: the host at once, and others after a wait', async () => {
  const { ann, bo, cy, join } = await table({}, ['Bo', 'Cy']);
  ann.close();
  expect(await outcome(bo.skip(1))).toBe('skip-later');
  wait(WAIT_FOR_PLAYER);
  expect((await Promise.all([bo, cy].map((room) => outcome(room.skip(1))))).sort()).toEqual([
    'done',
    'game-moved-on',
  ]);
  for (let turn = 0; turn < 2; turn++) {
    await bo.play('roll');
    await cy.play('roll');
    expect(cy.view).toMatchObject({ turn: 2, players: [{ square: 0, absent: true }, {}, {}] });
  }
  const back = await join(ann, { seat: ann.seat });
  await bo.play('roll');
  await cy.play('roll');
  expect(await outcome(back.play('roll'))).toBe('done');
});

it('goes on skipping a player who is connected only from the second time, until they say so', async () => {
  const { ann, bo } = await table({});
  for (const absent of [false, true]) {
    await ann.play('roll');
    await ann.skip(2);
    expect(ann.view.players[1].absent).toBe(absent);
  }
  await ann.play('roll');
  expect(ann.view.turn).toBe(1);
  await bo.comeBack();
  await ann.play('roll');
  expect(ann.view.turn).toBe(2);
});

it('lets a table wait, where everyone at it is absent', async () => {
  const { create, join } = await startServer();
  const teacher = await create({ watch: true, groupSize: 2 });
  const pupils = [await join(teacher, { name: 'A' }), await join(teacher, { name: 'B' })];
  await teacher.start();
  for (const pupil of pupils) pupil.close();
  const { players } = await until(teacher, (view) => view.players.every(({ away }) => away));
  for (const { id } of players) await teacher.skip(id);
  expect(teacher.view).toMatchObject({ phase: 'playing', groups: [{ turn: 2 }] });
  const first = await join(teacher, { seat: pupils[players[0].id - 2].seat });
  expect(first.view).toMatchObject({ you: 1, turn: 1 });
});

it('passes over a removed player, and hands the room on when its host leaves', async () => {
  const { ann, bo, cy, join } = await table({}, ['Bo', 'Cy']);
  await ann.play('roll');
  expect(await outcome(cy.remove(2))).toBe('host-only');
  await ann.remove(2);
  expect(ann.view.turn).toBe(3);
  await until(bo, () => bo.connection === 'closed');
  expect([bo.problem.code, await outcome(join(ann, { seat: bo.seat }))]).toEqual([
    'removed',
    'removed',
  ]);
  await ann.leave();
  await playOut(cy);
  expect(cy.view).toMatchObject({ host: true, winner: 3 });
  expect(loadRecord(snakesGame, cy.records()[0]).state.squares).toEqual(squaresOf(cy));
});

it('starts one rematch for any player, with latecomers, and keeps the last record', async () => {
  const { ann, bo, join } = await table();
  const cy = await join(ann, { name: 'Cy' });
  expect(cy.view.you).toBe(null);
  await Promise.all([playOut(ann), playOut(bo)]);
  const records = ann.records();
  await Promise.all([bo.start(), cy.start()]);
  expect(cy.view).toMatchObject({ round: 2, phase: 'playing', you: 3, moves: 0 });
  expect((await join(ann, { seat: ann.seat })).records()).toEqual(records);
});

it('sends a player no answer before it is revealed, and has another player judge it', async () => {
  // With random dice, Ann's second roll would sometimes earn her another.
  const { ann, bo, socket } = await table({ ...(await quiz()), dice: 'cycle' });
  await ann.play('roll');
  const wire = await socket().ask({ kind: 'sync', code: bo.code, seat: bo.seat });
  expect(JSON.stringify(wire)).toContain('<b>20</b>?');
  expect(JSON.stringify(wire)).not.toContain('secret');
  const { square } = ann.view.question;
  expect(ann.view.question).toMatchObject({
    ask: `<b>${square}</b>?`,
    answer: null,
    revealed: false,
  });
  expect(await outcome(ann.play('roll'))).toBe('question-open');
  expect(await outcome(bo.play('reveal'))).toBe('not-your-turn');
  await ann.play('reveal', { said: 'my guess' });
  expect((await until(bo, ({ question }) => question?.revealed)).question).toMatchObject({
    answer: `secret ${square}`,
    said: 'my guess',
    judgeAt: 0,
  });
  expect(await outcome(ann.play('right'))).toBe('not-the-judge');
  await bo.play('wrong');
  expect(bo.view).toMatchObject({
    turn: 2,
    question: null,
    missed: [{ square, asked: 1, missed: 1 }],
  });

  await bo.play('roll');
  wait(WAIT_FOR_PLAYER);
  await bo.play('right');
  await ann.play('roll');
  if (ann.view.question) await bo.play('right');
  await ann.skip(2);
  await Promise.all([playOut(ann), playOut(bo)]);
  const { options, state } = loadRecord(snakesGame, bo.records()[0]);
  expect([options.board.questions.get(square).answer, state.squares]).toEqual([
    `secret ${square}`,
    squaresOf(bo),
  ]);
});

it('deals a class into groups, and tells the teacher of each and of the missed questions', async () => {
  const { create, join } = await startServer();
  const teacher = await create({
    options: await quiz(),
    name: 'Ms Li',
    watch: true,
    groupSize: 4,
    nicknames: true,
  });
  const pupils = await Promise.all(
    Array.from({ length: 30 }, () => join(teacher, { name: 'Rude' })),
  );
  expect(await outcome(pupils[0].start())).toBe('host-only');
  await teacher.start();
  const names = teacher.view.players.map(({ name }) => name);
  expect([new Set(names).size, names.includes('Rude'), teacher.view.you]).toEqual([
    30,
    false,
    null,
  ]);
  expect(teacher.view.groups.map(({ players }) => players.length)).toEqual([
    4, 4, 4, 4, 4, 4, 3, 3,
  ]);

  pupils.push(await join(teacher, {}));
  await until(teacher, ({ canStart }) => canStart);
  await teacher.start();
  await teacher.set({ locked: true });
  expect(await outcome(join(teacher, {}))).toBe('locked');
  const late = pupils[30];
  await late.play('roll');
  const { groups } = await until(teacher, (view) => view.groups[8].question);
  expect(groups[8].question.answer).toMatch(/^secret/);
  expect(await outcome(pupils[0].judge(9, 'right'))).toBe('not-the-judge');
  await teacher.judge(9, 'wrong');
  await until(late, ({ question }) => !question);

  await Promise.all(pupils.map((pupil) => playOut(pupil)));
  const { missed } = await until(teacher, ({ phase }) => phase === 'over');
  const wrong = teacher.view.groups.flatMap((_, index) =>
    [...teacher.history(index + 1).transitions()].flatMap(({ events }) =>
      events.filter(({ kind }) => kind === 'answered'),
    ),
  );
  const counts = missed.map(
    ({ square }) => wrong.filter((event) => event.square === square).length,
  );
  expect(missed.map((question) => question.missed)).toEqual(counts.toSorted((a, b) => b - a));
  expect(counts.reduce((a, b) => a + b)).toBe(wrong.length);
  expect(await outcome(pupils[0].start())).toBe('host-only');
});

it('replaces the names that were typed when the host turns nicknames on', async () => {
  const { create, join } = await startServer();
  const ann = await create({ language: 'zh' });
  await join(ann, { name: '<img src=x>\u001b[2J' });
  expect((await until(ann, ({ people }) => people[1])).people[1].name).toBe('<img src=x>\ufffd[2J');
  await ann.start();
  const named = () => ann.history().state.players[1].name;
  expect(named()).toContain('<img');
  await ann.set({ nicknames: true });
  expect(named()).toBe(ann.view.players[1].name);
  expect(ann.view.people.map(({ name }) => name)).toEqual([
    'Ann',
    expect.stringMatching(/^\p{Script=Han}+$/u),
  ]);
});
