import { expect, it } from 'vitest';
import { finishInSlices, finishNow } from './long-work.ts';

function* countTo(last: number) {
  for (let count = 1; count <= last; count++) yield count;
  return 'done';
}

it('reports every step and gives the result', async () => {
  const seen: number[] = [];
  expect(await finishInSlices(countTo(3), { onProgress: (count) => seen.push(count) })).toBe(
    'done',
  );
  expect(seen).toEqual([1, 2, 3]);
  expect(finishNow(countTo(3))).toBe('done');
});

it('lets an event cancel work that would never end', async () => {
  const controller = new AbortController();
  setTimeout(() => controller.abort());
  await expect(finishInSlices(countTo(Infinity), controller)).rejects.toThrow(/abort/);
});
