import { getEventListeners } from 'node:events';
import { expose, wrap } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { enginePlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { parseBoard, parseSize } from '#2048/formats/notation';
import { InputError } from '#core/input-error';
import { toRecord } from '#core/record';
import { finishNow } from '#play/long-work';
import { EngineClient } from './client.ts';
import { review } from './review.ts';
import { EngineWorker, JOBS, JobQueue } from './worker.ts';

const wanted = () => new AbortController().signal;
const pause = () => new Promise((resume) => setTimeout(resume));

test('jobs run in order, past one that fails and one that is cancelled while it waits', async () => {
  const queue = new JobQueue();
  const log = [];
  const job = (name) => async () => {
    log.push(`${name} starts`);
    await pause();
    log.push(`${name} ends`);
    if (name === 'first') throw new Error('broken');
    return name;
  };
  const second = new AbortController();
  const results = Promise.allSettled([
    queue.add(job('first'), wanted()),
    queue.add(job('second'), second.signal),
    queue.add(job('third'), wanted()),
  ]);
  second.abort();
  expect((await results).map(({ status }) => status)).toEqual([
    'rejected',
    'rejected',
    'fulfilled',
  ]);
  expect(log).toEqual(['first starts', 'first ends', 'third starts', 'third ends']);
});

test('a cancelled job that never ends holds up no other', async () => {
  const queue = new JobQueue();
  const stuck = new AbortController();
  const first = queue.add(() => new Promise(() => {}), stuck.signal);
  const second = queue.add(async () => 2, wanted());
  await pause();
  stuck.abort(new Error('cancelled'));
  await expect(first).rejects.toThrow('cancelled');
  expect(await second).toBe(2);
});

/** A client whose worker runs on this thread, behind a real channel, and has no network. */
function connect() {
  const fetchNetwork = vi.fn(() => Promise.reject(new TypeError('Offline')));
  const write = vi.fn(async () => {});
  const platform = { read: async () => undefined, write, fetchNetwork };
  const crashes = [];
  const start = (listener, onCrash) => {
    const { port1, port2 } = new MessageChannel();
    expose(new EngineWorker(JOBS, platform, listener), port1);
    crashes.push(onCrash);
    const remote = wrap(port2);
    return { remote: Promise.resolve(remote), terminate: () => port1.close() };
  };
  const client = new EngineClient(start, { preparing() {}, warn() {} });
  onTestFinished(() => client.close());
  return { client, fetchNetwork, write, crashes };
}

test.each([
  ['a careless player', 'player', randomPlayer('1'), 40],
  ['a short game', 'engine', randomPlayer('1'), 10],
  [
    'a player who agrees with the engine',
    'engine',
    enginePlayer(generalAdvisor(), { depth: 2 }),
    40,
  ],
])('the worker grades %s as the library does, in the %s view', async (_, view, player, moves) => {
  const game = playGame(player, { size: parseSize('3x4') }, '1', moves);
  const judged = [];
  const onProgress = (progress) => judged.push(...progress.judged);
  const grading = await connect().client.run(
    'grade',
    { record: toRecord(game), goal: 64 },
    { onProgress },
  );
  const whole = finishNow(review(game, generalAdvisor(), { goal: 64 }));
  expect([grading.view, whole.view]).toEqual([view, view]);
  expect(whole.judged).toMatchObject(grading.coaching?.graded ?? judged);
});

test("the player's view fetches the network only if no stand-in matches the player", async () => {
  const { client, fetchNetwork } = connect();
  const grade = (options) =>
    client.run('grade', {
      record: toRecord(playGame(randomPlayer('1'), options, '1', 5)),
      view: 'player',
    });
  expect(await grade({})).toMatchObject({ view: 'player' });
  expect(fetchNetwork).not.toHaveBeenCalled();
  expect(await grade({ board: parseBoard('gf00000010000000') })).toMatchObject({
    view: 'engine',
    isOutplayed: true,
    coaching: null,
    engine: { moves: 5, method: 'general' },
  });
  expect(fetchNetwork).toHaveBeenCalledOnce();
});

test("a solution from one worker makes another's values exact", async () => {
  const [solver, other] = [connect(), connect()];
  const size = parseSize('2x2');
  const done = [];
  const solution = await solver.client.run('solve', size, {
    onProgress: (share) => done.push(share),
  });
  await other.client.adopt(size, solution);
  expect(done).not.toEqual([]);
  expect(await other.client.run('advise', '1100')).toMatchObject({ exact: true });
  expect(other.write.mock.calls).toEqual([['engine/solved-2x2.bin', expect.any(Uint8Array)]]);
});

test('a finished job leaves no listener on its signal', async () => {
  const signal = wanted();
  await connect().client.run('advise', '1100', { signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a refusal crosses from the worker whole', async () => {
  const error = await connect()
    .client.run('advise', '12!4')
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.code).toBe('bad-code-character');
});

test('a crash rejects the jobs under way, and the next job starts a new worker', async () => {
  const { client, crashes } = connect();
  const lost = client.run('advise', '1100');
  crashes[0](new Error('Out of memory'));
  await expect(lost).rejects.toThrow('Out of memory');
  expect(await client.run('advise', '1100')).toMatchObject({ exact: true });
  expect(crashes).toHaveLength(2);
});
