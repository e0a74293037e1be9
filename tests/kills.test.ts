// Kills real servers in mid-game, at seeded moments, and compares what the players were told with
// what is stored at the end.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, it, vi } from 'vitest';
import { seededRandom } from '#core/chance';
import { packText } from '#core/packed-text';
import { playOut, TURNS, until } from '#online/testing/server';
import { postgres, web } from './support/web.ts';

/** Games too long to end by themselves. The two players of each sit on the first and last server. */
async function startGames(servers, count) {
  const board = await packText('{"version":1,"squares":2500,"jumps":{"40":3,"7":90}}');
  const games = Array.from({ length: count }, async (_, index) => {
    const race = index % 3 === 0;
    const wanted = race
      ? { game: '2048', options: { size: '8x8', target: 65_536 } }
      : { options: { board, dice: '1d2', weights: '9,1' } };
    const ann = await servers[0].create(wanted);
    const bo = await servers.at(-1).join(ann, { name: 'Bo' });
    await ann.start();
    await until(bo, ({ phase }) => phase === 'playing');
    return [ann, bo].map((room) => ({ room, race, told: [] }));
  });
  const players = (await Promise.all(games)).flat();
  let going = true;
  const playing = players.map(async ({ room, race, told }) => {
    for (let key = 0; going; key++) {
      if (!race && room.view.turn !== room.view.you) {
        await sleep(2);
        continue;
      }
      const before = room.view.moves;
      await room.play(race ? TURNS[key % 4] : 'roll');
      if (room.view.moves > before) told.push([before, room.history().moves[before]]);
      await sleep(5);
    }
  });
  const all = Promise.all(playing);
  return {
    players,
    /** Until every game has gone on by that many moves. */
    async progress(moves) {
      const goal = ({ room }) => {
        const wanted = room.view.moves + moves;
        return until(room, (view) => view.moves >= wanted);
      };
      await Promise.race([all, Promise.all(players.map(goal))]);
    },
    async check() {
      going = false;
      await all;
      for (const { room, race } of players) {
        const stored = (await servers[0].join(room, { seat: room.seat })).history().moves;
        const table = players.filter((other) =>
          race ? other.room === room : other.room.code === room.code,
        );
        const told = table.flatMap((player) => player.told).sort(([a], [b]) => a - b);
        expect(told).toEqual([...stored.entries()]);
      }
    },
  };
}

it('loses and repeats no move through kills of a server on SQLite', async () => {
  const random = seededRandom('sqlite');
  const server = await web();
  const games = await startGames([server], 12);
  for (let kill = 0; kill < 6; kill++) {
    await games.progress(2 + random.below(10));
    await sleep(random.below(20));
    await server.stop('SIGKILL');
    await server.begin();
  }
  await games.progress(2);
  expect(await server.stop('SIGTERM')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The server has stopped.'),
  });
  await server.begin();
  await games.progress(2);
  await games.check();
});

it('loses and repeats no move through kills of two servers and their PostgreSQL', async () => {
  const random = seededRandom('postgres');
  const database = await postgres();
  // Together, so that both find the schema missing.
  const servers = await Promise.all([0, 1].map(() => web(['--database', database.url])));
  const games = await startGames(servers, 9);
  for (const victim of [0, 1, 'database', 0, 1, 'database']) {
    await games.progress(2 + random.below(10));
    await sleep(random.below(20));
    if (victim !== 'database') {
      await servers[victim].stop('SIGKILL');
      await servers[victim].begin();
      continue;
    }
    await database.crash();
    const { room } = games.players[0];
    await until(room, () => room.connection === 'waiting');
    expect([room.problem.code, await servers[0].health()]).toEqual(['no-database', 503]);
    await database.start();
  }
  await games.progress(2);
  await games.check();
  await vi.waitFor(async () => expect(await servers[0].health()).toBe(200), 20_000);
  for (const server of servers) expect(await server.stop('SIGTERM')).toMatchObject({ code: 0 });
}, 240_000);

it('serves one room from two processes, on a PostgreSQL of version 1', async () => {
  const fixture = (name) => new URL(`../src/online/server/fixtures/${name}`, import.meta.url);
  const { url } = await postgres();
  const client = new pg.Client(url);
  await client.connect();
  await client.query(readFileSync(fixture('rooms-v1.sql'), 'utf8'));
  await client.query('update public.entries set at = $1', [Date.now()]);
  await client.end();
  const [one, two] = await Promise.all([0, 1].map(() => web(['--database', url])));

  const { seats } = JSON.parse(readFileSync(fixture('rooms-v1.json'), 'utf8'));
  const [ann, bo] = await Promise.all(
    [one, two].map((server, at) => server.join(seats[at], { seat: seats[at].seat })),
  );
  expect(ann.view.players.map(({ square }) => square)).toEqual(
    seats[0].view.players.map(({ square }) => square),
  );
  await Promise.all([playOut(ann), playOut(bo)]);
  expect(ann.records()).toEqual(bo.records());

  // The same move from two tabs, and many people joining, at both processes at once.
  const host = await one.create({
    options: { board: await packText('{"version":1,"squares":900,"jumps":{}}') },
  });
  const tab = await two.join(host, { seat: host.seat });
  await host.start();
  for (let after = 0; after < 30; after++) {
    const taps = await Promise.allSettled([host, tab].map((room) => room.play('roll', { after })));
    expect(taps.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  }
  const watchers = await Promise.all(
    Array.from({ length: 20 }, (_, at) => [one, two][at % 2].join(host, { watch: true })),
  );
  watchers[1].close();
  const { id } = watchers[1].view.people.find(({ yours }) => yours);
  const awayOf = ({ people }) => people.filter(({ away }) => away).map((person) => person.id);
  await vi.waitFor(
    () => expect([host.view.people.length, awayOf(host.view)]).toEqual([21, [id]]),
    60_000,
  );
});
