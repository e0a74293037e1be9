import { expect, it } from 'vitest';
import { formatBoard } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { newGame, play } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { loadRecord } from '#core/record';
import { DAY, GRACE_PERIOD, WAIT_FOR_PLAYER } from '#online/limits';
import { outcome, slideOn, startServer, until, wait } from '#online/testing/server';

async function race(wanted = {}, start = {}) {
  const server = await startServer();
  const ann = await server.create({ game: '2048', ...wanted });
  const bo = await server.join(ann, { name: 'Bo' });
  await ann.start(start);
  await until(bo, ({ phase }) => phase === 'playing');
  return { ...server, ann, bo };
}

const legal = (room) => legalMoves(room.history().state.board);

it('gives the race to the first who makes the tile, from one fresh seed', async () => {
  const { ann, bo } = await race({ options: { target: 32, seed: 'mine' } });
  expect(ann.history().seed).not.toBe('mine');
  expect(ann.history().state).toEqual(bo.history().state);
  await slideOn(ann, 5);
  expect(new Set(await slideOn(bo))).toEqual(new Set(['done']));
  const view = await until(ann, ({ phase }) => phase === 'over');
  expect(view).toMatchObject({
    winner: 2,
    moves: 5,
    players: [{ rank: 2 }, { rank: 1, tile: 32 }],
  });
  expect(await outcome(ann.play('left'))).toBe('game-over');

  const { moves, seed } = loadRecord(game2048, bo.records()[0]);
  const state = moves.reduce((now, { direction }) => play(now, direction).state, newGame({ seed }));
  expect(view.players[1]).toMatchObject({ score: state.score, board: formatBoard(state.board) });
  await bo.start();
  expect(bo.history().seed).not.toBe(seed);
});

it('resolves a slide that moves nothing, and refuses what is not a slide', async () => {
  const board = formatBoard(newGame({ seed: 1 }).board)
    .replace(/[^0/]/g, '0')
    .replace('0', '1');
  const { ann, socket } = await race({ options: { board } });
  await ann.play('left');
  expect(ann.view.moves).toBe(0);
  for (const word of ['roll', 'L', 'R4a1', 'reveal']) {
    expect(await outcome(ann.play(word))).toBe('not-a-move');
    const action = { kind: 'play', words: ['right', word] };
    const reply = await socket().ask({
      kind: 'act',
      code: ann.code,
      seat: ann.seat,
      action,
    });
    expect(reply.refused.code).toBe('not-a-move');
  }
});

it('plays on at once while the server is away, and stores it all afterwards', async () => {
  const { ann, bo, stop, port, file } = await race({ options: { size: '6x6' } });
  await stop();
  await until(ann, () => ann.connection === 'offline');
  const stored = slideOn(ann, 700);
  const { score } = ann.history().state;
  expect(ann.view).toMatchObject({ moves: 700, players: [{ score }, { score: 0 }] });
  await startServer({ port, file });
  expect(new Set(await stored)).toEqual(new Set(['done']));
  expect((await until(bo, ({ players }) => players[0].moves === 700)).players[0].score).toBe(score);
});

it('keeps one game when two tabs slide differently', async () => {
  const { ann, join } = await race();
  const tab = await join(ann, { seat: ann.seat });
  const [first, second] = legal(ann);
  const outcomes = await Promise.all([outcome(ann.play(first)), outcome(tab.play(second))]);
  expect(outcomes.sort()).toEqual(['done', 'game-moved-on']);
  await slideOn(tab, 10);
  await until(ann, ({ moves }) => moves === 10);
  expect(ann.history().state).toEqual(tab.history().state);
});

it('ends a timed race by itself, for the best score', async () => {
  const { ann, bo } = await race({ race: { kind: 'timed', seconds: 600 } }, { countdown: 60 });
  expect(await outcome(ann.play('left'))).toBe('not-started');
  // A client's clock lags the server's by a reply's travel time.
  wait(61_000);
  await slideOn(bo, 20);
  wait(600_000 + 1);
  expect(await outcome(bo.play(legal(bo)[0]))).toBe('game-over');
  wait(GRACE_PERIOD);
  expect(await until(ann, ({ phase }) => phase === 'over')).toMatchObject({ winner: 2 });
  await until(bo, ({ phase }) => phase === 'over');
  expect(bo.records()).toHaveLength(1);
});

it('keeps a table open for days, for friends who come later', async () => {
  const { ann, bo, join } = await race({
    race: { kind: 'open', days: 7 },
    options: { size: '3x3' },
  });
  await slideOn(ann);
  await slideOn(bo, 3);
  await ann.remove(2);
  expect([ann.view.phase, ann.records().length]).toEqual(['playing', 1]);
  wait(6 * DAY);
  const cy = await join(ann, { name: 'Cy' });
  await slideOn(cy);
  wait(2 * DAY);
  const { view } = await join(ann, { seat: cy.seat });
  expect(view).toMatchObject({
    phase: 'over',
    you: 2,
    winner: null,
    players: [
      { name: 'Ann', rank: 1 },
      { name: 'Cy', rank: 1 },
    ],
  });
});

it('lets a race end without a racer who has gone quiet', async () => {
  const { ann, bo } = await race({ options: { size: '3x3' } });
  expect(await outcome(bo.skip(1))).toBe('cannot-skip');
  await slideOn(bo);
  expect(await outcome(bo.play('left'))).toBe('your-game-over');
  expect(await outcome(bo.skip(1))).toBe('skip-later');
  wait(WAIT_FOR_PLAYER);
  await bo.skip(1);
  expect(await until(ann, ({ phase }) => phase === 'over')).toMatchObject({ winner: 2 });
});

it('races a class of thirty, whose moves share entries', async () => {
  const { create, join, database } = await startServer();
  const teacher = await create({ game: '2048', watch: true, options: { size: '5x5' } });
  const pupils = await Promise.all(Array.from({ length: 30 }, () => join(teacher, { name: 'Bo' })));
  await teacher.start();
  await Promise.all(pupils.map((pupil) => until(pupil, ({ phase }) => phase === 'playing')));
  const stored = [];
  for (let moves = 1; moves <= 20; moves++) {
    stored.push(...pupils.map((pupil) => slideOn(pupil, moves)));
    await new Promise(setImmediate);
  }
  expect(new Set((await Promise.all(stored)).flat())).toEqual(new Set(['done']));
  const { players } = await until(teacher, ({ moves }) => moves === 600);
  expect(players.map(({ score }) => score)).toEqual(
    Array(30).fill(pupils[0].history().state.score),
  );
  expect((await database.read('select seq from entries')).length).toBeLessThan(600);
});
