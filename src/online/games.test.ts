// A game that rooms have never heard of plays in them, with nothing but the contract.
import { expect, it, onTestFinished } from 'vitest';
import { loadRecord } from '#core/record';
import { createWith, joinWith } from './client.ts';
import { stateAt } from './games.ts';
import { outcome, startServer, until } from './testing/server.ts';
import { playersAt } from './view.ts';

/** Two players take turns to add 1 or 2. Whoever reaches 5 wins. */
const counting = {
  id: 'counting',
  start: () => ({ total: 0, moves: 0 }),
  play: ({ total, moves }, move) => ({
    state: { total: total + move, moves: moves + 1 },
    events: [],
    move,
  }),
  requests: () => new Map(Object.entries({ one: 1, two: 2 })),
  isOver: ({ total }) => total >= 5,
  formatOptions: () => ({}),
  parseOptions: () => ({}),
  formatMove: String,
  parseMove: Number,
};

const statusOf = ({ total, moves }) => ({
  moves,
  standings: [{}, {}],
  turn: moves % 2,
  over: total >= 5,
  ...(total >= 5 && { winner: (moves - 1) % 2 }),
});

const referee = {
  game: counting,
  setUp: async () => ({ setup: { options: {}, seats: 2, opening: {} } }),
  roundRules: () => ({}),
  deal: (_room, _round, people) => [
    {
      kind: 'dealt',
      players: people.map(({ id }) => id),
      moves: [],
      status: statusOf(counting.start()),
    },
  ],
  startOf: counting.start,
  play({ room }, round, table, { words }) {
    const before = stateAt(referee, room, round, table);
    const { state, move } = counting.play(before, counting.requests().get(words[0]));
    return [{ kind: 'moved', table: 0, moves: [String(move)], status: statusOf(state) }];
  },
  skipTime: () => undefined,
  skip: () => [],
  goOn: () => [],
  winners: ({ tables: [{ players, status }] }) => [players[status.winner]],
};

const roomGame = {
  game: counting,
  optionsAt: () => ({}),
  viewRound: (viewer, { tables: [table] }) => ({
    players: playersAt(viewer, table),
    moves: table.status.moves,
    winner: table.status.over ? table.status.winner + 1 : null,
  }),
};

it('plays the games that the server is given, and no others', async () => {
  const { url, create } = await startServer({ referees: [referee] });
  const loadGame = async () => roomGame;
  const ann = await createWith(loadGame, url, { game: 'counting', name: 'Ann' });
  const bo = await joinWith(loadGame, url, ann.code, { name: 'Bo' });
  onTestFinished(() => [ann, bo].forEach((room) => room.close()));
  await ann.start();
  await ann.play('two');
  await bo.play('one');
  await ann.play('two');
  expect(await until(bo, ({ phase }) => phase === 'over')).toMatchObject({
    game: 'counting',
    you: 2,
    winner: 1,
    moves: 3,
    groups: [],
  });
  expect(bo.history().state.total).toBe(5);
  expect(loadRecord(counting, bo.records()[0]).moves).toEqual([2, 1, 2]);
  expect(await outcome(create({ game: 'snakes' }))).toBe('bad-shape');
});

it('misses no move that is made while a client loads its game', async () => {
  const { url } = await startServer({ referees: [referee] });
  const ann = await createWith(async () => roomGame, url, { game: 'counting', name: 'Ann' });
  const slowly = async () => {
    await ann.start();
    await ann.play('two');
    return roomGame;
  };
  const bo = await joinWith(slowly, url, ann.code, { name: 'Bo' });
  onTestFinished(() => [ann, bo].forEach((room) => room.close()));
  await until(bo, ({ moves }) => moves === 1);
  expect(bo.history().moves).toEqual([2]);
});
