import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatRecords, parseRecords } from '#core/record-file';
import { jsonOf, scratchFolder, slideclimb } from './support/command.ts';

const FROZEN = 'src/games/2048/progress/fixtures/progress-1.json';

test('2048 progress reviews the saved games once, and again where a review is damaged', async () => {
  const folder = scratchFolder();
  expect(await jsonOf('2048 progress', { folder })).toMatchObject({ games: 0, habits: [] });
  const input = formatRecords(parseRecords(readFileSync(FROZEN, 'utf8')));
  const { imported } = await jsonOf('import -', { folder, input });

  const first = await jsonOf('2048 progress', { folder });
  expect(first).toMatchObject({
    games: 1,
    tiles: [
      { tile: 256, share: 1 },
      { tile: 512, share: 0 },
    ],
    trend: { verdict: 'tooFew', needed: 11 },
    focus: 'space',
  });
  expect(first.habits[0].examples[0]).toMatchObject({ game: imported[0], move: 236, best: 'up' });

  // Only the kept review can know of this change.
  const path = join(folder, 'home/kept', readdirSync(join(folder, 'home/kept'))[0]);
  const kept = readFileSync(path, 'utf8');
  writeFileSync(path, kept.replaceAll('"habit":"space"', '"habit":"chain"'));
  const { stdout } = await slideclimb('2048 progress', { folder });
  expect(stdout).toContain('Work on this: The chain');
  expect(stdout).toContain('Move 236 cut your chance');
  expect(await jsonOf(`2048 review ${imported[0]}`, { folder })).toMatchObject({ habit: 'chain' });

  writeFileSync(path, kept.slice(0, 300));
  expect(await jsonOf('2048 progress', { folder })).toEqual(first);
  expect(JSON.parse(readFileSync(path, 'utf8')).data).toEqual(JSON.parse(kept).data);
});
