import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { formatChallenge } from '#2048/formats/challenge';
import { checkOptions, game2048, History, newGame } from '#2048/index';
import { circling, expectBoard, figure, openGame, played, press } from './support/game-2048.ts';
import { expectStoredMoves, readStorage } from './support/storage.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';

const START = newGame({ size: { rows: 3, columns: 3 }, seed: '7' });

async function linkFrom(page: Page, name: string) {
  const field = page.getByLabel('Link to the challenge', { exact: true });
  await expect(field).toHaveValue(/from=/);
  const nameless = await field.inputValue();
  await page.getByLabel('Your name').fill(name);
  await expect(field).not.toHaveValue(nameless);
  await expect(field).toHaveValue(/from=/);
  return field.inputValue();
}

test('a challenge goes to a friend and comes back, with no server', async ({ page, browser }) => {
  const annKeys = circling(160);
  const boKeys = annKeys.toReversed();
  const [annEnd, boEnd] = [played(START, annKeys), played(START, boKeys)];
  await openGame(page, 'size=3&seed=7');
  await press(page, annKeys);
  await expectStoredMoves(page, annEnd.moves);
  await chooseFromMenu(page, 'Challenge a friend');
  const link = await linkFrom(page, 'Ann');
  await expectAccessible(page);

  const bo = await browser.newPage();
  await bo.goto(link);
  await expect(bo.getByText(`Ann scored ${annEnd.score} from this start.`)).toBeVisible();
  await press(bo, boKeys.slice(0, 12));
  await bo.keyboard.press('u');
  const sofar = played(START, boKeys.slice(0, 12));
  await bo.reload();
  await expectBoard(bo, sofar);
  const annThen = annKeys.map((_, keys) => played(START, annKeys.slice(0, keys)));
  await expect(figure(bo, `Ann, move ${sofar.moves}`)).toHaveText(
    String(annThen.find(({ moves }) => moves === sofar.moves)?.score),
  );

  await press(bo, boKeys.slice(12));
  const scores = (on: Page) => on.getByRole('row', { name: 'Score' }).getByRole('cell');
  await expect(scores(bo)).toHaveText([String(boEnd.score), String(annEnd.score)]);
  await expectAccessible(bo);
  await button(bo, 'Send your result').click();
  await page.goto(await linkFrom(bo, 'Bo'));
  await expect(scores(page)).toHaveText([String(annEnd.score), String(boEnd.score)]);
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(
    annEnd.score > boEnd.score ? 'You win!' : 'Bo wins',
  );
  await bo.close();

  await page.goto(link.slice(0, -9));
  await expect(page.getByRole('alert')).toContainText('link');
});

test('a second try is told to the friend, and the link back opens that game', async ({
  page,
  browser,
}) => {
  await openGame(page, 'size=3&seed=7');
  await press(page, circling(4));
  await expectStoredMoves(page, played(START, circling(4)).moves);
  const second = played(START, circling(160));
  await openGame(page, 'size=3&seed=7&new');
  await press(page, circling(160));
  await expectStoredMoves(page, second.moves);
  await chooseFromMenu(page, 'Challenge a friend');

  const bo = await browser.newPage();
  await bo.goto(await linkFrom(page, 'Ann'));
  await expect(
    bo.getByText(`Ann scored ${second.score} from this start, with help or an earlier try.`),
  ).toBeVisible();
  await press(bo, circling(160).toReversed());
  await button(bo, 'Send your result').click();
  await page.goto(await linkFrom(bo, 'Bo'));
  await expect(page.getByRole('row', { name: 'Score' }).getByRole('cell').first()).toHaveText(
    String(second.score),
  );
  await expect(page.getByText('You had help, or an earlier try.')).toBeVisible();
  await bo.close();
});

test('Continue goes back to a challenge, and New game leaves it', async ({ page }) => {
  const history = new History(game2048, checkOptions({ size: { rows: 3, columns: 3 } }), '7');
  for (const direction of circling(8)) history.play({ direction });
  await page.goto(`#/2048/challenge?from=${await formatChallenge(history, 'Ann')}`);
  await expect(page.getByText('Ann scored')).toBeVisible();
  await press(page, circling(4));
  await expect.poll(async () => (await readStorage(page)).games[0]?.cursor).toBeGreaterThan(0);
  const goOn = async () => {
    await page.goto('#/');
    await page.getByRole('link', { name: 'Continue 2048' }).click();
  };
  await goOn();
  await expect(page.getByRole('heading', { name: 'Challenge' })).toBeVisible();
  await expectBoard(page, played(START, circling(4)));
  await page.getByRole('link', { name: 'New game' }).click();
  await expect(page.getByRole('heading', { name: '2048' })).toBeVisible();

  const { identity } = (await readStorage(page)).games.find(({ seed }) => seed === '7') ?? {};
  const stored = readFileSync(new URL('fixtures/challenges-1.json', import.meta.url), 'utf8');
  await page.evaluate(
    (text) => localStorage.setItem('slideclimb.challenges', text),
    stored.replace('IDENTITY', String(identity)),
  );
  await goOn();
  await expect(page).toHaveURL(/#\/games$/);
});
