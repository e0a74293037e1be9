// A race's result stands whatever happens afterwards, and a racer keeps every move that they made.
import { expect, it } from 'vitest';
import { game2048 } from '#2048/game';
import { loadRecord } from '#core/record';
import { GRACE_PERIOD } from '#online/limits';
import { outcome, slideOn, startServer, until, wait } from '#online/testing/server';

const TIMED = { race: { kind: 'timed', seconds: 600 } };

async function race(wanted) {
  const server = await startServer();
  const ann = await server.create({ game: '2048', ...wanted });
  const bo = await server.join(ann, { name: 'Bo' });
  await ann.start();
  await until(bo, ({ phase }) => phase === 'playing');
  return { ...server, ann, bo };
}

const placesOf = ({ players }) => players.map(({ id, rank, score }) => ({ id, rank, score }));

it.each([
  ['leaves', ({ bo }) => bo.leave()],
  ['is removed', ({ ann }) => ann.remove(2)],
  ['is renamed', ({ bo }) => bo.rename('Bob')],
])('keeps the win of a racer who then %s, through a rematch and a restart', async (_, change) => {
  const server = await race({ options: { target: 16 } });
  const { ann, bo, file, stop } = server;
  await slideOn(bo);
  const places = placesOf(await until(ann, ({ phase }) => phase === 'over'));
  await change(server);
  await ann.comeBack();
  expect([ann.view.winner, placesOf(ann.view)]).toEqual([2, places]);

  await ann.start();
  await slideOn(ann);
  await ann.start();
  await stop();
  const back = await (await startServer({ file })).join(ann, { seat: ann.seat });
  expect(back.results()).toMatchObject([
    { round: 1, winners: [{ id: 2 }], players: places },
    { round: 2, winners: [{ id: 1 }] },
  ]);
  expect(back.view.wins).toMatchObject([
    { id: 2, wins: 1 },
    { id: 1, wins: 1 },
  ]);
});

it('gives a racer who was away for two rematches their game, with its win', async () => {
  const { ann, bo, join } = await race(TIMED);
  await slideOn(bo, 12);
  bo.close();
  for (let rematch = 0; rematch < 2; rematch++) await ann.end().then(() => ann.start());
  const [record, ...others] = (await join(ann, { seat: bo.seat })).records();
  expect([loadRecord(game2048, record).cursor, record.won, others]).toEqual([12, true, []]);
});

it('gives no second try to a device that leaves and joins again', async () => {
  const { ann, bo, join } = await race({ race: { kind: 'open', days: 7 } });
  void slideOn(bo, 12);
  const { score } = bo.history().state;
  await bo.leave();
  const again = await join(ann, { seat: bo.seat, name: 'Other' });
  expect(again.view).toMatchObject({ you: 2, moves: 12, players: [{}, { score, finished: true }] });
  expect(await outcome(again.play('left'))).toBe('your-game-over');
});

it('counts the moves that a closed visit left unsent, and only once', async () => {
  const { ann, stop, file } = await race({ ...TIMED, options: { size: '6x6' } });
  await slideOn(ann, 10);
  await stop();
  void slideOn(ann, 600);
  ann.close();
  const unsent = JSON.parse(JSON.stringify(ann.unsent));
  const { join } = await startServer({ file });
  for (let visit = 0; visit < 2; visit++) {
    const back = await join(ann, { seat: ann.seat });
    await back.resume(unsent);
    expect([back.unsent, back.view.moves, back.history().state]).toEqual([
      [],
      600,
      ann.history().state,
    ]);
  }
  expect(await outcome((await join(ann, { seat: ann.seat })).resume([{}]))).toBe('missing-field');
});

it.each([false, true])(
  'explains moves that come too late, and keeps them; after a rematch: %s',
  async (rematch) => {
    const { ann, bo, stop, file, port } = await race(TIMED);
    await Promise.all([slideOn(ann, 10), slideOn(bo, 20)]);
    await stop();
    const late = slideOn(ann, 40);
    const played = ann.history().state;
    wait(600_000 + 2 * GRACE_PERIOD);
    const elsewhere = await startServer({ file });
    const other = await elsewhere.join(bo, { seat: bo.seat });
    if (rematch) await other.start();
    await startServer({ file, port });

    expect(await late).toContain('too-late');
    expect(ann.view.lateMoves).toBe(rematch ? 0 : 30);
    expect(ann.results()).toMatchObject([
      { winners: [{ name: 'Bo' }], players: [{ moves: 10 }, { moves: 20 }] },
    ]);
    expect([loadRecord(game2048, ann.records()[0]).state, ann.records()[0].won]).toEqual([
      played,
      false,
    ]);
  },
);
