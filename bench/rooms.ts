// Rooms under load, on loopback. The server has a process of its own, and every player is in this one.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../tests/support/postgres.ts';
import { percentile, printTable, QUICK } from './report.ts';
import { race } from './rooms/race.ts';
import {
  echoTable,
  largeTable,
  playLongGame,
  raceTable,
  SEATS,
  snakesTable,
  type Table,
} from './rooms/tables.ts';

const SECONDS = QUICK ? 0.1 : 10;
const WARM_UP_SECONDS = QUICK ? 0.1 : 6;
const MOVES_A_SECOND = QUICK ? 100 : 500;
const RACERS = QUICK ? 10 : 200;
const RACE_SECONDS = QUICK ? 1 : 30;
const LONGEST_GAME = QUICK ? 100 : 99_000;
const LARGE_BOARDS = QUICK ? 2 : 60;
const LONG_GAME = QUICK ? 20 : 2000;
/** Numbers of rooms. The larger two are multiples of the smallest. */
const [MANY, SOME, FEW] = QUICK ? [4, 2, 2] : [500, 50, 10];

async function startServer(...words: string[]) {
  const home = mkdtempSync(join(tmpdir(), 'slideclimb-bench-'));
  const child = fork(new URL('rooms/server.js', import.meta.url), words, {
    execArgv: [],
    env: { SLIDECLIMB_HOME: home },
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  process.once('exit', () => {
    child.kill('SIGKILL');
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  const [line] = await once(child.stdout ?? child, 'data');
  return {
    url: String(line).trim(),
    async usage(): Promise<{ cpuMs: number; megabytes: number }> {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    bytes: () => readdirSync(home).reduce((sum, name) => sum + statSync(join(home, name)).size, 0),
    async stop() {
      child.kill('SIGTERM');
      child.disconnect();
      await once(child, 'exit');
    },
  };
}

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
  return 10 * ticks.reduce((sum, each) => sum + Number(each), 0);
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
    async measure(Load: string, some = tables) {
      const before = await cpu();
      const { waits, seconds } = await drive(some, SECONDS);
      const [own, database, players] = (await cpu()).map(
        (ms, at) => (ms - before[at]) / waits.length,
      );
      echoMs ??= own;
      rows.push({
        Load,
        'Moves a second': waits.length / seconds,
        'Median, ms': percentile(waits, 0.5),
        '95% seen within, ms': percentile(waits, 0.95),
        'Server CPU a move, ms': own,
        'Against echo': own / echoMs,
        'PostgreSQL CPU, ms': database || '',
        "Players' CPU, ms": players,
        'Peak memory, MB': (await server.usage()).megabytes,
      });
      console.error(JSON.stringify(rows.at(-1)));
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

async function steady(name: string, ...load: Parameters<typeof open>) {
  const server = await open(...load);
  await server.measure(name);
  return server.close();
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
    drive([table], QUICK ? 0.1 : 3, 100),
  ]);
  table.close();
  await after.stop();
  rmSync(folder, { recursive: true });
  return {
    'Its first move, ms': firstMove,
    "Another room's slowest move, ms": percentile(waits, 1),
  };
}

// So that the servers end with this process.
process.once('SIGTERM', () => process.exit(1));

const rows: Record<string, string | number>[] = [];
let echoMs: number | undefined;
const web = ['web', '--port', '0'];

await steady(`Bare Socket.IO echo, ${MANY} rooms`, ['echo'], echoTable, MANY);
const sizes = await steady(`Snakes & Ladders, ${MANY} rooms`, web, snakesTable, MANY);
await steady(`Races, ${MANY} rooms`, web, raceTable, MANY);

await steady(`Snakes & Ladders, ${SOME} rooms`, web, snakesTable, SOME);

await steady(`${LARGE_BOARDS} rooms on the largest boards`, web, largeTable, LARGE_BOARDS);

const long = await open(web, (url) => snakesTable(url, 2000), 2 * FEW);
const [young, old] = [long.tables.slice(0, FEW), long.tables.slice(FEW)];
await drive(old, FEW, LONG_GAME);
await long.measure(`${FEW} rooms, early in their games`, young);
await long.measure(`${FEW} rooms, after ${LONG_GAME.toLocaleString('en')} moves`, old);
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

const [crowded, restarted] = [await crowd(), await restart()];

printTable(`Rooms of ${SEATS} on one process, for ${SECONDS} s each`, rows);
printTable(`Sizes, with ${MANY} rooms of Snakes & Ladders`, [sizes]);
printTable(`A timed race of ${RACERS}, at 5 moves a second each for ${RACE_SECONDS} s`, [crowded]);
printTable(`A restart, with a game of ${LONGEST_GAME.toLocaleString('en')} moves`, [restarted]);
