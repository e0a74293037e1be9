// People and faults at random, from a seed, against real servers. After every step, what the devices
// were told is compared with the stored rows, which this test adds up in its own naive way.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import pg from 'pg';
import { expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '#core/chance';
import { packText } from '#core/packed-text';
import { createRoom, joinRoom } from '#online/index';
import { outcome, TURNS } from '#online/testing/server';
import { scratchFolder } from './support/command.ts';
import { openNetwork } from './support/network.ts';
import { postgres, web } from './support/web.ts';

const STEPS = Number(process.env.MODEL_STEPS ?? 250);
const SEED = process.env.MODEL_SEED ?? 'rooms';
const MOST_DEVICES = 5;
const QUIZ = {
  version: 3,
  squares: 25,
  jumps: { 3: 11 },
  spareQuestions: [{ ask: '?', answer: '1' }],
};
const ROOMS = [
  { game: '2048', options: { size: '3x3', target: 32 } },
  { game: '2048', options: { size: '3x3' }, race: { kind: 'open', days: 7 }, watch: true },
  { game: 'snakes', options: { board: 'mini', dice: '2d6' } },
  { game: 'snakes', options: { board: 'mini', dice: '2d6' }, groupSize: 2, watch: true },
  {
    game: 'snakes',
    options: { board: await packText(JSON.stringify(QUIZ)) },
    quiz: { minutes: 60 },
  },
];
/** For a roll whose round was replaced before its player could read it. */
const ANY_MOVE = expect.any(String);
const SELECT = 'select room, body from entries order by room, seq';

const SETUPS = {
  async 'SQLite, with one process'() {
    const file = join(scratchFolder(), 'rooms.sqlite');
    const servers = [await web(['--database', file])];
    const other = new Sqlite(file);
    onTestFinished(() => void other.close());
    other.exec('pragma busy_timeout = 10000');
    return {
      servers,
      rows: async () => other.prepare(SELECT).all(),
      lock: async () => other.exec('begin immediate'),
      free: async () => other.exec('commit'),
    };
  },
  async 'PostgreSQL, with two processes'() {
    const { url } = await postgres();
    const servers = await Promise.all([0, 1].map(() => web(['--database', url])));
    const other = new pg.Client(url);
    await other.connect();
    onTestFinished(() => other.end());
    return {
      servers,
      rows: async () => (await other.query(SELECT)).rows,
      lock: () => other.query('begin; lock table entries in exclusive mode'),
      free: () => other.query('commit'),
    };
  },
};

/** Each stored game's moves, or a pupil's answers, and each stored result, by round. */
function addUp(rows) {
  const rounds = new Map();
  const current = {};
  for (const { room, body } of rows) {
    for (const change of JSON.parse(body).changes) {
      const round = current[room];
      if (change.kind === 'began') {
        current[room] = { tables: [] };
        rounds.set(`${room} ${change.round.number}`, current[room]);
      } else if (change.kind === 'dealt')
        round.tables.push({ ...change, moves: [...change.moves] });
      else if (change.kind === 'moved') round.tables[change.table].moves.push(...change.moves);
      else if (change.kind === 'answered')
        round.tables.find(({ players }) => players[0] === change.person).moves.push(change.said);
      else if (change.kind === 'result') round.winners = change.winners;
    }
  }
  return rounds;
}

class World {
  /** Each has a `room`, a `network`, its person's `id`, and the `names` that it has had. */
  devices = [];
  /** As `[round, person, place, move]`. */
  acknowledged = [];
  results = new Map();
  erased = new Set();
  pending = new Set();
  counts = {};
  #names = 0;

  constructor(setup, random) {
    Object.assign(this, setup, { random });
  }

  pick = (items) => items[this.random.below(items.length || 1)];
  count = (what) => void (this.counts[what] = (this.counts[what] ?? 0) + 1);
  isIn = ({ room }) => room.connection !== 'closed';
  online = () => this.devices.filter((device) => this.isIn(device) && !device.isCut);
  beside = ({ room }) => this.devices.filter((other) => other.room.code === room.code);
  newName = () => `Name${++this.#names}x`;

  async enter(how) {
    const network = await openNetwork(this.pick(this.servers).port);
    onTestFinished(network.close);
    const [url, name] = [`http://127.0.0.1:${network.port}/`, this.newName()];
    const room = await how(url, name);
    const { id } = room.view.people.find(({ yours }) => yours);
    const device = { room, network, url, id, names: [name] };
    onTestFinished(() => device.room.close());
    this.devices.push(device);
  }

  /** Plays without waiting, and notes each move once it is acknowledged. */
  play(device) {
    const { room, id } = device;
    const { race, round, moves, you, turn, phase } = room.view;
    if (room.view.quiz) return this.answer(device);
    if (phase !== 'playing' || !you || (!race && (turn !== you || room.unsent.length > 0))) return;
    const history = room.history();
    const playing = outcome(room.play(race ? this.pick(TURNS) : 'roll', { after: moves }));
    const isMove = !race || history.moves.length > moves;
    const noted = playing.then((result) => {
      this.pending.delete(entry);
      if (result === 'too-late') this.count('late moves');
      if (result !== 'done' || !isMove) return;
      // A roll is known only from the server's answer.
      const seen = race || room.view.round !== round ? history : room.history();
      const move = seen.moves[moves] && seen.game.formatMove(seen.moves[moves]);
      this.acknowledged.push([`${room.code} ${round}`, id, moves, move]);
    });
    const entry = { device, noted };
    this.pending.add(entry);
  }

  /** The same for a pupil in a quiz, who is always right, and writes the answer in many ways. */
  answer(device) {
    const { room, id } = device;
    const { question, quiz, round, moves } = room.view;
    if (room.unsent.length > 0 || !(question ?? quiz.own?.canRoll)) return;
    const said = this.pick(['1', '1.', '１', '१']);
    const noted = outcome(question ? room.answer(said) : room.play('roll')).then((result) => {
      this.pending.delete(entry);
      if (result !== 'done' || !question) return;
      this.acknowledged.push([`${room.code} ${round}`, id, moves, said]);
      this.count('answers');
    });
    const entry = { device, noted };
    this.pending.add(entry);
  }

  playAll() {
    for (let key = 0; key < 3; key++)
      this.devices.filter(this.isIn).forEach((each) => this.play(each));
  }

  settle() {
    const due = [...this.pending].filter(({ device }) => !device.isCut);
    return Promise.all(due.map(({ noted }) => noted));
  }

  /** Until now the names might be sent. Nothing may hold them after the devices have caught up. */
  async erase(names) {
    for (const name of names) this.erased.add(name);
    await this.catchUp();
    for (const { network } of this.devices) network.takeReceived();
    this.count('erasures');
  }

  catchUp() {
    return Promise.all(this.online().map(({ room }) => room.comeBack()));
  }
}

async function check(world) {
  await world.settle();
  await world.catchUp();
  const rows = await world.rows();
  const stored = addUp(rows);
  for (const [round, person, place, move] of world.acknowledged) {
    const tables = stored.get(round).tables.filter(({ players }) => players.includes(person));
    expect(tables.map(({ moves }) => moves[place])).toEqual([move ?? ANY_MOVE]);
  }
  for (const { room } of world.online()) {
    for (const { round, winners, players, groups } of room.results()) {
      const key = `${room.code} ${round}`;
      const everyone = groups?.flatMap((group) => group.players) ?? players;
      const result = {
        winners: winners.map(({ id }) => id),
        places: everyone.map(({ id, rank, score, square }) => [id, rank, score, square]),
      };
      if (!world.results.has(key)) world.results.set(key, result);
      expect([result, stored.get(key).winners]).toEqual([world.results.get(key), result.winners]);
    }
  }
  for (const [key, { winners }] of world.results) expect(stored.get(key).winners).toEqual(winners);
  const held = JSON.stringify([
    rows,
    world.devices.map(({ network }) => network.takeReceived()),
    world.online().map(({ room }) => [room.view, room.results(), room.records()]),
  ]);
  expect([...world.erased].filter((name) => held.includes(name))).toEqual([]);
}

/** Each takes the world and one of its devices that is online. */
const STEP_KINDS = {
  async join(world, device) {
    if (world.beside(device).filter(world.isIn).length >= MOST_DEVICES) return;
    await world.enter((url, name) => joinRoom(url, device.room.code, { name }));
  },
  async start(world) {
    const { room } = world.pick(world.online().filter((each) => each.room.view.canStart)) ?? {};
    if (!room) return;
    // A guest hears half a second late that the host is back.
    const isHostAway = !room.view.host && room.view.round === 0;
    expect(isHostAway ? ['done', 'host-only'] : ['done']).toContain(await outcome(room.start()));
  },
  async end(world) {
    await world.pick(world.online().filter(({ room }) => room.view.host))?.room.end();
  },
  async skip(_, { room }) {
    const waited = room.view.players.find(({ skipAt }) => skipAt === 0);
    if (waited) await outcome(room.skip(waited.id));
  },
  async leave(world, device) {
    if (device.room.view.led && device.room.view.host) return;
    await device.room.leave();
    // The same device comes back, and must find no second game of a race.
    const { code, seat } = device.room;
    device.room = await joinRoom(device.url, code, { seat, name: device.names.at(-1) });
    expect(device.room.view.people.find(({ yours }) => yours).id).toBe(device.id);
    world.count('departures');
  },
  async remove(world, host) {
    const other = world.pick(
      world.beside(host).filter((each) => each !== host && world.isIn(each)),
    );
    if (!host.room.view.host || !other || other.isRemoved) return;
    await host.room.remove(other.id);
    other.isRemoved = true;
    await world.erase(other.names);
  },
  async rename(world, device) {
    const name = world.newName();
    if ((await outcome(device.room.rename(name))) !== 'done') return;
    await world.erase(device.names.splice(0, Infinity, name));
  },
  async nicknames(world, host) {
    if (!host.room.view.host) return;
    await host.room.set({ nicknames: true });
    const others = world.beside(host).filter((each) => each !== host);
    await world.erase(others.flatMap(({ names }) => names.splice(0, Infinity, world.newName())));
    await host.room.set({ nicknames: false });
  },
  cut(_, device) {
    device.network.cut();
    device.isCut = true;
  },
  async mend(world) {
    for (const device of world.devices.filter(({ isCut }) => isCut)) {
      device.network.mend();
      device.isCut = false;
    }
  },
  /** As a page does it: whatever was unsent goes to the new visit. */
  async reload(world) {
    const open = world.devices.filter((each) => world.isIn(each) && !each.isRemoved);
    const device = open.find(({ room }) => room.unsent.length > 0) ?? world.pick(open);
    const { room, url, network } = device;
    world.play(device);
    const [unsent, played] = JSON.parse(JSON.stringify([room.unsent, room.recordSoFar() ?? null]));
    room.close();
    network.mend();
    device.isCut = false;
    device.room = await joinRoom(url, room.code, { seat: room.seat });
    if ((await outcome(device.room.resume(unsent))) === 'too-late') world.count('late moves');
    if (unsent.length > 0) world.count('reloads with unsent moves');
    if (!played) return;
    const kept = [...device.room.records(), device.room.recordSoFar()].find(
      (game) => game?.id === played.id,
    );
    expect(kept.moves.slice(0, played.moves.length)).toBe(played.moves);
  },
  async lock(world) {
    await world.lock();
    world.playAll();
    await sleep(world.random.below(100));
    await world.free();
    world.count('locks');
  },
  async kill(world) {
    const server = world.pick(world.servers);
    world.playAll();
    await sleep(world.random.below(10));
    await server.stop('SIGKILL');
    await server.begin();
    world.count('kills');
  },
};

/** How often each kind of step is drawn. Everyone plays a little before each. */
const WEIGHTS = {
  join: 5,
  start: 8,
  end: 3,
  skip: 2,
  leave: 3,
  remove: 3,
  rename: 1,
  nicknames: 1,
  cut: 4,
  mend: 1,
  reload: 4,
  lock: 1,
  kill: 1,
};

it.each(Object.keys(SETUPS))(
  'loses no move, changes no result and leaks no name on %s',
  async (name) => {
    const world = new World(await SETUPS[name](), seededRandom(`${SEED} ${name}`));
    for (const wanted of ROOMS)
      await world.enter((url, host) => createRoom(url, { ...wanted, name: host }));
    const kinds = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));
    // The server's own chance changes what the world draws, so the kinds of step have a seed of their own.
    const order = seededRandom(SEED);
    for (let step = 0; step < STEPS; step++) {
      world.playAll();
      const device = world.pick(world.online());
      const kind = kinds[order.below(kinds.length)];
      await STEP_KINDS[device ? kind : 'mend'](world, device);
      await check(world);
    }
    await STEP_KINDS.mend(world);
    await check(world);
    await vi.waitFor(async () => expect(await world.servers[0].health()).toBe(200), 20_000);

    // A run in which none of this happened would have shown nothing.
    expect(Object.keys(world.counts)).toEqual(
      expect.arrayContaining([
        'answers',
        'departures',
        'erasures',
        'kills',
        'locks',
        'reloads with unsent moves',
      ]),
    );
    expect(world.acknowledged.length).toBeGreaterThan(STEPS);
    expect(world.results.size).toBeGreaterThan(ROOMS.length);
  },
  STEPS * 2000,
);
