import { expect, test } from 'vitest';
import { JobQueue } from './queue.ts';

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
