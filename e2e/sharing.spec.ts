import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { encodeReplay, parseReplay } from '#2048/formats/verse';
import {
  checkOptions,
  formatRecords,
  game2048,
  History,
  loadRecord,
  parseRecords,
  toRecord,
} from '#2048/index';
import {
  boardTable,
  circling,
  expectBoard,
  expectDrawn,
  figure,
  openGame,
  played,
  press,
} from './support/game-2048.ts';
import { leaveApp, writeStorage } from './support/storage.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';

const routes: { address: string; heading: string; cells?: string }[] = JSON.parse(
  readFileSync(new URL('fixtures/routes.json', import.meta.url), 'utf8'),
);

function historyOf(seed: string, keys: number, side = 4) {
  const history = new History(
    game2048,
    checkOptions({ size: { rows: side, columns: side } }),
    seed,
  );
  for (const direction of circling(keys)) history.play({ direction });
  return history;
}

async function downloaded(page: Page, buttonName: string): Promise<Buffer> {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, buttonName).click(),
  ]);
  return readFileSync(await file.path());
}

function importFile(page: Page, name: string, content: string | Uint8Array) {
  const file = { name, mimeType: 'text/plain', buffer: Buffer.from(content) };
  return page.getByLabel('Choose a file').setInputFiles(file);
}

const forgetGames = (page: Page) => writeStorage(page, { games: [], moves: [] });

test('the frozen routes still lead where they did', async ({ page }) => {
  for (const { address, heading, cells = '' } of routes) {
    await leaveApp(page);
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 }), address).toHaveText(heading);
    const texts = await boardTable(page).getByRole('cell').allTextContents();
    expect(texts.join(), address).toBe(cells);
  }
});

test('a bad link names its cause', async ({ page }) => {
  for (const [address, cause] of [
    ['#/2048?size=9x9', "size: A board can't be 9x9"],
    ['#/2048?board=11!0', 'Character 3 of the position code'],
    ['#/2048?target=lots', 'target: "lots" is not a tile'],
    [`#/2048?seed=${'x'.repeat(201)}`, 'longer than 200'],
    ['#/2048/replay?record=1.eJyr', 'cut short or damaged'],
    ['#/2048/replay?record=2.eJyr', 'version 2 of the link format'],
    ['#/2048/replay?game=elsewhere', 'not saved in this browser'],
    ['#/2048/constructor', 'no page called "2048/constructor"'],
    ['#/chess', 'no page called "chess"'],
  ]) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
});

test('links give a stranger the position, the start and the whole game', async ({ page }) => {
  await openGame(page, 'seed=7');
  await press(page, circling(20));
  await chooseFromMenu(page, 'Share');
  const fields = await Promise.all(
    ['This position', 'same start', 'whole game'].map(async (name) => {
      await expect(page.getByRole('textbox', { name })).toHaveValue(/^http/);
      return page.getByRole('textbox', { name }).inputValue();
    }),
  );
  const [position, start, whole] = fields;
  await forgetGames(page);
  await page.goto(position);
  await expectBoard(page, played('7', circling(20)));
  await page.goto(start);
  await expectBoard(page, played('7', []));
  await page.goto(whole);
  await button(page, 'Go to the end').click();
  await expectDrawn(page, played('7', circling(20)));
});

test('a game too long for a link goes as a file', async ({ page }) => {
  const record = toRecord(historyOf('7', 8000, 8));
  await page.goto('#/games');
  await importFile(page, 'long.json', formatRecords([record]));
  await page.getByRole('link', { name: '8×8' }).click();
  await chooseFromMenu(page, 'Share');
  await expect(page.getByText('Too long for a link')).toBeVisible();
  expect(parseRecords(String(await downloaded(page, 'Save as a file')))).toMatchObject([record]);
});

test('the daily game goes by the date in UTC, and has a result to copy', async ({ page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2031-03-04T23:30:00-05:00');
  await page.goto('#/');
  await page.getByRole('link', { name: 'Daily', exact: true }).click();
  await expectBoard(page, played('daily-2031-03-05', []));
  const end = played('daily-2031-03-05', circling(400));
  await press(page, circling(400));
  await button(page, 'Copy result').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  const result = await page.evaluate(() => navigator.clipboard.readText());
  expect(result).toContain(`2031-03-05: ${end.score.toLocaleString('en')} points`);
  expect(result).toContain('#/2048?seed=daily-2031-03-05');
});

test('everything is exported as records, and comes back once', async ({ page }) => {
  for (const seed of ['7', '8']) {
    await openGame(page, `seed=${seed}`);
    await press(page, circling(6));
  }
  await page.goto('#/games');
  const file = await downloaded(page, 'Export everything');
  const states = parseRecords(String(file)).map((record) => loadRecord(game2048, record).state);
  expect(states).toEqual([played('7', circling(6)), played('8', circling(6))]);
  await forgetGames(page);
  await page.goto('#/games');
  await importFile(page, 'all.json', file);
  await expect(page.getByText('Imported 2 games.')).toBeVisible();
  await importFile(page, 'all.json', file);
  await expect(page.getByText('Already here: 2')).toBeVisible();
  await expect(page.getByRole('listitem')).toHaveCount(2);
});

test('Snakes & Ladders goes through the same export, import and replay', async ({ page }) => {
  await page.goto('#/snakes?board=mini&dice=cycle&players=1');
  await button(page, 'Roll').click();
  await chooseFromMenu(page, 'Share');
  const file = await downloaded(page, 'Save as a file');
  await forgetGames(page);
  await page.goto('#/games');
  await importFile(page, 'snakes.json', file);
  await page.getByRole('link', { name: 'Replay' }).click();
  await button(page, 'Step forward').click();
  await expect(page.getByRole('status')).toContainText('rolls 1 and moves to 1');
  await expectAccessible(page);
});

test('one bad game refuses the whole file, with its place', async ({ page }) => {
  const good = toRecord(historyOf('7', 6));
  await page.goto('#/games');
  await importFile(page, '<b>.json', formatRecords([good, { ...good, moves: 'L X' }]));
  await expect(page.getByRole('alert')).toContainText('<b>.json: Game 2: Move 2: "X"');
  await page.reload();
  await expect(page.getByText('Nothing here yet')).toBeVisible();
});

test('2048verse replays come by file, drop and paste, and go out again', async ({ page }) => {
  const replays = [10, 11, 12, 13].map((keys) => encodeReplay(historyOf(`${keys}`, keys)));
  const texts = replays.map((bytes) => Buffer.from(bytes).toString('latin1'));
  await page.goto('#/games');
  await importFile(page, 'game.vrs', replays[0]);
  await expect(page.getByRole('listitem')).toContainText('Imported');
  await button(page, 'More').click();
  const exported = (await downloaded(page, 'Export for 2048verse')).toString('latin1');
  expect(parseReplay(exported).state.board).toEqual(historyOf('10', 10).state.board);

  await page.evaluate(
    ([bytes, text]) => {
      const [dataTransfer, clipboardData] = [new DataTransfer(), new DataTransfer()];
      dataTransfer.items.add(new File([new Uint8Array(bytes)], 'dropped.vrs'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
      clipboardData.setData('text/plain', text);
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [[...replays[1]], texts[2]] as const,
  );
  await page.getByLabel('Or paste it here').fill(texts[3]);
  await button(page, 'Read the text').click();
  await expect(page.getByRole('listitem')).toHaveCount(4);
});

test('the replay viewer seeks, steps, plays, and hands over as practice', async ({ page }) => {
  const history = historyOf('7', 80);
  await page.goto('#/games');
  await importFile(page, 'game.json', formatRecords([toRecord(history)]));
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider').fill('40');
  await expectDrawn(page, history.stateAt(40));
  await button(page, 'Step forward').click();
  await expectDrawn(page, history.stateAt(41));
  await expect(page.getByRole('status')).toContainText('New');
  const latest = page.getByRole('list', { name: 'Latest moves' }).getByRole('listitem');
  await expect(latest.first()).toHaveText(`41 ${await page.getByRole('status').textContent()}`);
  await page.keyboard.press('ArrowLeft');
  await expectDrawn(page, history.stateAt(40));
  await page.getByRole('radio', { name: '64×' }).check();
  await button(page, 'Play').click();
  await expectDrawn(page, history.state);
  await page.getByRole('slider').fill('12');
  await button(page, 'Play on from here').click();
  await expectBoard(page, history.stateAt(12));
  await expect(figure(page, 'Practice · Moves')).toHaveText('12');
  await press(page, ['left']);
  await page.goto('#/games');
  await expect(page.getByRole('listitem')).toHaveText([/in 13 moves/, /in \d\d moves/]);
});
