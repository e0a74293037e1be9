// Rooms under load, on loopback. The server has a process of its own, and every player is in this one.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../tests/support/postgres.ts';
import { percentile, printTable, QUICK } from './report.ts';
import { race } from './rooms/race.ts';
import { startServer } from './rooms/start.ts';
import {
  echoTable,
  largeTable,
  playLongGame,
  raceTable,
  SEATS,
  snakesTable,
  type Table,
} from './rooms/tables.ts';

const SECONDS = QUICK ? 0.1 : 20;
const SLICES = QUICK ? 2 : 10;
const WARM_UP_SECONDS = QUICK ? 0.1 : 10;
const MOVES_A_SECOND = QUICK ? 100 : 500;
const RACERS = QUICK ? 10 : 200;
const RACE_SECONDS = QUICK ? 1 : 30;
const LONGEST_GAME = QUICK ? 100 : 99_000;
const LARGE_BOARDS = QUICK ? 2 : 60;
const LONG_GAME = QUICK ? 20 : 2000;
/** Numbers of rooms. The larger two are multiples of the smallest. */
const [MANY, SOME, FEW] = QUICK ? [4, 2, 2] : [500, 50, 10];

type Slice = Awaited<ReturnType<typeof drive>> & { ms: number[]; megabytes: number };

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);

/** Moves fall due at a steady rate, and are timed from then, so a server that lags can't hide it. */
async function drive(tables: readonly Table[], seconds: number, rate = MOVES_A_SECOND) {
  const queues: Promise<unknown>[] = [];
  const waits: number[] = [];
  const start = performance.now();
  for (let move = 0; move < seconds * rate; move++) {
    const due = start + (move * 1000) / rate;
    if (due > performance.now()) await sleep(due - performance.now());
    const at = move % tables.length;
    queues[at] = Promise.resolve(queues[at])
      .then(() => tables[at].move())
      .then(() => waits.push(performance.now() - due));
  }
  await Promise.all(queues);
  return { waits, seconds: (performance.now() - start) / 1000 };
}

/** Of a process and its children, from Linux's /proc, which counts in hundredths of a second. */
function cpuMsOfFamily(pid: number | undefined): number {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8')
    .split(' ')
    .filter(Boolean);
  const ticks = [pid, ...children].flatMap((each) =>
    readFileSync(`/proc/${each}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15),
  );
  return 10 * sum(ticks.map(Number));
}

/** A warm server with that many rooms in play. `databaseMs` tells the CPU time of its PostgreSQL. */
async function open(
  words: string[],
  table: (url: string) => Promise<Table>,
  rooms: number,
  databaseMs = () => 0,
) {
  const server = await startServer(...words);
  const empty = await server.usage();
  const tables: Table[] = [];
  while (tables.length < rooms) {
    tables.push(...(await Promise.all(Array.from({ length: FEW }, () => table(server.url)))));
  }
  await drive(tables, WARM_UP_SECONDS);
  const cpu = async () => {
    const { user, system } = process.cpuUsage();
    return [(await server.usage()).cpuMs, databaseMs(), (user + system) / 1000];
  };
  return {
    tables,
    /** One slice of the load, with the CPU time of the server, its database and the players. */
    async slice(some = tables): Promise<Slice> {
      const before = await cpu();
      const driven = await drive(some, SECONDS / SLICES);
      const ms = (await cpu()).map((each, at) => each - before[at]);
      return { ...driven, ms, megabytes: (await server.usage()).megabytes };
    },
    async close() {
      const { megabytes } = await server.usage();
      for (const each of tables) each.close();
      await server.stop();
      return {
        'Empty server, MB': empty.megabytes,
        'Memory a player, kB': (1024 * (megabytes - empty.megabytes)) / (rooms * SEATS),
        'Disk a move, bytes': server.bytes() / ((SECONDS + WARM_UP_SECONDS) * MOVES_A_SECOND),
      };
    },
  };
}

/** The loads take turns with each other and with the echo, so that a machine whose speed drifts slows all alike. */
async function compare(loads: Record<string, () => Promise<Slice>>) {
  const runs = Object.entries({ echo: () => echo.slice(), ...loads }).map(([Load, slice]) => ({
    Load,
    slice,
    slices: [] as Slice[],
  }));
  for (let turn = 0; turn < SLICES; turn++) {
    for (const { slice, slices } of runs) slices.push(await slice());
  }
  const perMove = (slices: Slice[], at: number) =>
    sum(slices.map(({ ms }) => ms[at])) / sum(slices.map(({ waits }) => waits.length));
  const echoMs = perMove(runs[0].slices, 0);
  for (const { Load, slices } of runs.slice(1)) {
    const waits = slices.flatMap((each) => each.waits);
    rows.push({
      Load,
      'Moves a second': waits.length / sum(slices.map(({ seconds }) => seconds)),
      'Median, ms': percentile(waits, 0.5),
      '95% seen within, ms': percentile(waits, 0.95),
      'Server CPU a move, ms': perMove(slices, 0),
      'Echo CPU, ms': echoMs,
      'Against echo': perMove(slices, 0) / echoMs,
      'PostgreSQL CPU, ms': perMove(slices, 1) || '',
      "Players' CPU, ms": perMove(slices, 2),
      'Peak memory, MB': slices[SLICES - 1].megabytes,
    });
    console.error(JSON.stringify(rows.at(-1)));
  }
}

async function steady(name: string, ...load: Parameters<typeof open>) {
  const server = await open(...load);
  await compare({ [name]: () => server.slice() });
  await server.close();
}

async function crowd() {
  const server = await startServer(...web);
  const { waits, pressed, lost } = await race(server.url, RACERS, RACE_SECONDS);
  const { cpuMs, megabytes } = await server.usage();
  await server.stop();
  return {
    Moves: pressed,
    Lost: lost,
    'Median, ms': percentile(waits, 0.5),
    '95% acknowledged within, ms': percentile(waits, 0.95),
    'Slowest, ms': percentile(waits, 1),
    'Server CPU in all, s': cpuMs / 1000,
    'Peak memory, MB': megabytes,
  };
}

/** After a restart, how long one room's moves wait while a very long game is read and replayed. */
async function restart() {
  const folder = mkdtempSync(join(tmpdir(), 'slideclimb-bench-'));
  const words = [...web, '--database', join(folder, 'rooms.sqlite')];
  const before = await startServer(...words);
  const moveAgain = await playLongGame(before.url, LONGEST_GAME);
  await before.stop();
  const after = await startServer(...words);
  const table = await snakesTable(after.url, 2000);
  await drive([table], QUICK ? 0.1 : 1, 100);
  const began = performance.now();
  const [firstMove, { waits }] = await Promise.all([
    moveAgain(after.url).then(() => performance.now() - began),
    drive([table], QUICK ? 0.1 : 3, 20),
  ]);
  table.close();
  await after.stop();
  rmSync(folder, { recursive: true });
  return {
    'Its first move, ms': firstMove,
    "Another room's slowest move, ms": percentile(waits, 1),
  };
}

const rows: Record<string, string | number>[] = [];
const web = ['web', '--port', '0'];

const echo = await open(['echo'], echoTable, MANY);

const [many, some] = [await open(web, snakesTable, MANY), await open(web, snakesTable, SOME)];
const smallEcho = await open(['echo'], echoTable, SOME);
await compare({
  [`The echo, with ${SOME} rooms`]: () => smallEcho.slice(),
  [`Snakes & Ladders, ${MANY} rooms`]: () => many.slice(),
  [`Snakes & Ladders, ${SOME} rooms`]: () => some.slice(),
});
const [sizes] = [await many.close(), await some.close(), await smallEcho.close()];

await steady(`Races, ${MANY} rooms`, web, raceTable, MANY);
await steady(`${LARGE_BOARDS} rooms on the largest boards`, web, largeTable, LARGE_BOARDS);

const long = await open(web, (url) => snakesTable(url, 2000), 2 * FEW);
const [young, old] = [long.tables.slice(0, FEW), long.tables.slice(FEW)];
await drive(old, FEW, LONG_GAME);
await compare({
  [`${FEW} rooms, early in their games`]: () => long.slice(young),
  [`${FEW} rooms, after ${LONG_GAME.toLocaleString('en')} moves`]: () => long.slice(old),
});
await long.close();

const database = await startPostgres();
process.once('exit', () => void database.crash());
const databaseMs = process.platform === 'linux' ? () => cpuMsOfFamily(database.pid) : undefined;
await steady(
  `Snakes & Ladders, ${MANY} rooms, on PostgreSQL`,
  [...web, '--database', database.url],
  snakesTable,
  MANY,
  databaseMs,
).finally(database.remove);

await echo.close();
const [crowded, restarted] = [await crowd(), await restart()];

printTable(`Rooms of ${SEATS} on one process, for ${SECONDS} s each`, rows);
printTable(`Sizes, with ${MANY} rooms of Snakes & Ladders`, [sizes]);
printTable(`A timed race of ${RACERS}, at 5 moves a second each for ${RACE_SECONDS} s`, [crowded]);
printTable(`A restart, with a game of ${LONGEST_GAME.toLocaleString('en')} moves`, [restarted]);
