// Whole games between separate browsers, through the real server, over plain HTTP.
import type { Page } from '@playwright/test';
import { createRoom, joinRoom } from '#online/index';
import { formatCourseLink } from '#snakes/formats/link';
import { createCourse, parseBoard } from '#snakes/index';
import spanish from '../locales/es/online.json' with { type: 'json' };
import spanishLinks from '../locales/es/snakes-link.json' with { type: 'json' };
import hindi from '../locales/hi/online.json' with { type: 'json' };
import hindiLinks from '../locales/hi/snakes-link.json' with { type: 'json' };
import chinese from '../locales/zh-Hant/online.json' with { type: 'json' };
import chineseLinks from '../locales/zh-Hant/snakes-link.json' with { type: 'json' };
import { boardTable, circling, figure, press } from './support/game-2048.ts';
import { createRoomAs, heading, joinAs, people, test } from './support/rooms.ts';
import { addressOf } from './support/snakes.ts';
import { writeStorage } from './support/storage.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
} from './support/test.ts';

/** Every roll is a 1, so a test knows the whole game. */
function course(board: object) {
  const { board: parsed, rules } = parseBoard(
    JSON.stringify({ version: 2, jumps: {}, ...board }),
  ).course;
  const dice = { ...rules.dice, weights: [1, 0, 0, 0, 0, 0] };
  return createCourse(parsed, { ...rules, start: 1, dice });
}

const SHORT = course({ squares: 4 });
const QUIZ = course({
  squares: 4,
  questions: { 2: { ask: '<b>7 × 8?</b>', answer: 'fifty-six' } },
  specials: { 3: 'again' },
});

async function roll(page: Page, label = 'Roll') {
  await button(page, label).click();
}

function squares(page: Page) {
  return page.getByRole('list', { name: 'Players' }).locator('b');
}

function standings(page: Page) {
  return page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
}

/** Slides round and round until the text shows. */
async function slideUntil(page: Page, text: RegExp) {
  await expect(async () => {
    await press(page, circling(16));
    await expect(heading(page, text)).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
}

test('a family plays through a reload, a cut and blocked WebSockets', async ({ device }) => {
  const [{ page: ann }, boDevice] = [await device(), await device({ blocksWebSockets: true })];
  const bo = boDevice.page;
  await ann.goto(await addressOf('snakes', SHORT));
  expect(await ann.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
    false,
    false,
  ]);
  await chooseFromMenu(ann, 'Play together');
  await expect(heading(ann, 'New room')).toBeVisible();
  await expectAccessible(ann);
  const code = await createRoomAs(ann, 'Ann');
  await expect(ann.getByLabel('Link to this room', { exact: true })).toHaveValue(ann.url());
  await expect(ann.getByRole('img', { name: 'QR code' })).toBeVisible();
  await button(ann, 'Copy link: Link to this room').click();
  await expect(ann.getByText('Copied.')).toBeVisible();

  await bo.goto('#/');
  await button(bo, 'Play together').click();
  await bo.getByLabel('Room code').fill('BBBBBB');
  await button(bo, 'Join').click();
  await expect(bo.getByRole('alert')).toContainText('No room has this code');
  await bo.getByLabel('Room code').fill(` ${code.toLowerCase()}`);
  await button(bo, 'Join').click();
  await expect(heading(bo, 'Snakes & Ladders')).toBeVisible();
  await joinAs(bo, code, 'Bo');
  await expect(people(ann)).toHaveText(['Ann', 'Bo']);
  await expectAccessible(ann);
  await expect(button(bo, 'Start')).toHaveCount(0);
  await button(ann, 'Start').dblclick();

  await expect(heading(bo, 'Ann’s turn')).toBeVisible();
  await expect(button(bo, 'Roll')).toBeDisabled();
  await button(ann, 'Roll').dblclick();
  await expect(squares(bo)).toHaveText(['2', '1']);
  await bo.reload();
  await expect(heading(bo, 'Your turn')).toBeVisible();
  await expectNoScrolling(bo);
  await expectAccessible(bo);

  boDevice.cut();
  await expect(bo.getByText('Offline')).toBeVisible();
  await roll(bo);
  await expect(button(ann, 'Skip Bo')).toBeVisible();
  await expect(squares(ann)).toHaveText(['2', '1']);
  boDevice.mend();
  await expect(squares(ann)).toHaveText(['2', '2']);

  const secondTab = await ann.context().newPage();
  await secondTab.goto(ann.url());
  await roll(secondTab);
  await roll(bo);
  await roll(ann);
  for (const page of [ann, secondTab, bo]) {
    await expect(heading(page, 'Ann wins!')).toBeVisible();
    await expect(page.getByRole('link', { name: 'Replay' })).toBeVisible();
  }
  await button(bo, 'Play again').click();
  await expect(squares(ann)).toHaveText(['1', '1']);

  for (const [page, badges] of [
    [ann, ['Won', 'Played together']],
    [bo, ['Played together']],
  ] as const) {
    await page.goto('#/games');
    await expect(page.locator('.game-link .badge')).toHaveText(badges);
  }
  await bo.getByRole('link', { name: 'Replay' }).click();
  await expect(bo.getByRole('slider')).toHaveAttribute('max', '5');
  await bo.goto('#/together');
  await bo.getByRole('link', { name: code }).click();
  await expect(heading(bo, 'Ann’s turn')).toBeVisible();
});

test('a shared device, the computer, a watcher and an absent host', async ({ device, server }) => {
  const ann = await createRoom(server, {
    game: 'snakes',
    options: await formatCourseLink(SHORT),
    name: 'Ann',
  });
  const [{ page: bo }, { page: watcher }] = [await device(), await device()];
  await joinAs(bo, ann.code, 'Bo');
  await button(bo, 'Add a player here').click();
  await bo.getByLabel('Their name').fill('Cy');
  await button(bo, 'Add').dblclick();
  await expect(people(bo)).toHaveText(['Ann', 'Bo', 'Cy']);
  await ann.addComputer();
  await watcher.goto(`#/room/${ann.code}`);
  await button(watcher, 'Just watch').click();
  await ann.start();
  await ann.play('roll');
  await roll(bo, 'Roll for Bo');
  await roll(bo, 'Roll for Cy');
  await expect(squares(watcher)).toHaveText(['2', '2', '2', '2']);
  await expect(button(watcher, 'Roll')).toHaveCount(0);

  await ann.leave();
  await expect(bo.getByRole('list', { name: 'Players' })).toContainText('left');
  for (const name of ['Bo', 'Cy', 'Bo']) await roll(bo, `Roll for ${name}`);
  await expect(heading(watcher, 'Bo wins!')).toBeVisible();
});

test('a room in groups, made by a program: questions, a latecomer and the most missed', async ({
  device,
  server,
}) => {
  const { page: teacher } = await device({ viewport: { width: 1440, height: 900 } });
  const [{ page: first }, { page: second }] = [await device(), await device()];
  const options = await formatCourseLink(QUIZ);
  const made = await createRoom(server, { game: 'snakes', options, groupSize: 2, watch: true });
  const { code, seat } = made;
  made.close();
  await teacher.goto(`#/room/${code}?seat=${seat}`);
  await joinAs(first, code, 'Rude name');
  await teacher.getByRole('switch', { name: 'Made-up nicknames' }).click();
  await expect(first.getByText('Rude name')).toHaveCount(0);
  await second.goto(`#/room/${code}`);
  await button(second, 'Join').click();
  await expect(heading(teacher, '2 players')).toBeVisible();
  await button(teacher, 'Start').click();

  await expect(heading(first, /turn$/)).toBeVisible();
  const startsFirst = await heading(first, 'Your turn').isVisible();
  const [asked, judge] = startsFirst ? [first, second] : [second, first];
  await roll(asked);
  for (const page of [asked, judge, teacher]) {
    await expect(page.locator('p', { hasText: /^<b>7 × 8\?<\/b>$/ })).toBeVisible();
    expect(await page.content()).not.toContain('fifty-six');
  }
  await teacher.getByRole('switch', { name: 'Show answers' }).click();
  await expect(teacher.getByText('fifty-six')).toBeVisible();
  await expectAccessible(teacher);
  await expectAccessible(asked);
  await asked.getByLabel('Your answer').fill('54');
  await button(asked, 'Check').click();
  for (const page of [asked, judge, teacher]) {
    for (const words of ['Answered: 54', 'Answer: fifty-six', 'Wrong'])
      await expect(page.getByText(words, { exact: true })).toBeVisible();
  }
  await teacher.getByRole('switch', { name: 'Show answers' }).click();
  await expect(teacher.getByRole('region', { name: /^A question for/ })).toBeVisible();
  expect(await teacher.content()).not.toMatch(/fifty-six|Answered: /);
  await teacher.getByRole('switch', { name: 'Show answers' }).click();
  await expect(button(asked, 'Count as right')).toHaveCount(0);
  await expect(button(judge, 'Count as right')).toBeVisible();
  await button(asked, 'Continue').click();
  await roll(judge);
  await judge.getByLabel('Your answer').fill('56');
  await button(judge, 'Check').click();
  await button(teacher, 'Count as right').click();

  const late = await joinRoom(server, code);
  await button(teacher, 'Start the latecomers').click();
  await roll(asked);
  await expect(squares(asked).first()).toHaveText('3');
  await roll(asked);
  await expect(judge.getByText('Other groups are still playing.')).toBeVisible();
  await expect(judge.getByRole('region', { name: 'missed' })).toContainText('fifty-six');
  await expect(heading(teacher, /wins!$/)).toBeVisible();
  await teacher.getByLabel('Watching').selectOption('Group 2');
  late.close();
  await teacher.getByRole('button', { name: 'Skip' }).dblclick();
  const back = await joinRoom(server, code, { seat: late.seat });
  await expect.poll(() => back.view.moves).toBe(1);
  back.close();
  await chooseFromMenu(teacher, 'End the game');
  await button(teacher, 'Yes, go ahead').click();
  await expect(teacher.getByRole('dialog')).toHaveCount(0);
  await chooseFromMenu(teacher, 'Results');
  await expect(teacher.locator('.most-missed .missed-list > li')).toHaveText([
    /7 × 8.*fifty-six.*Wrong answers: 1 of 2/,
  ]);
  await button(teacher, 'Close').click();

  await chooseFromMenu(teacher, 'People');
  await teacher.getByRole('switch', { name: 'Lock the room' }).click();
  await teacher.getByRole('button', { name: 'Remove' }).first().click();
  await button(teacher, 'Yes, go ahead').click();
  await expect(first.getByRole('alert')).toHaveText('You are no longer in this room.');
  await first.reload();
  await button(first, 'Join').click();
  await expect(first.getByRole('alert')).toContainText('The host removed you');
});

test('a question every turn: one press goes on and rolls, and a spoken answer is judged', async ({
  device,
  server,
}) => {
  const spareQuestions = [{ ask: 'Which swims?', choices: ['Owl', 'Eel'], answer: 'Eel' }];
  const quiz = course({ version: 3, squares: 4, spareQuestions, rules: { ask: 'turn' } });
  const options = await formatCourseLink(quiz);
  const ann = await createRoom(server, { game: 'snakes', options, name: 'Ann' });
  const { page: bo } = await device();
  await joinAs(bo, ann.code, 'Bo');
  await ann.start();
  await expect(bo.getByText('Ann is answering…')).toBeVisible();
  await expect(button(bo, 'B Eel')).toHaveCount(0);
  await ann.play('reveal');
  await button(bo, 'Wrong').click();
  await button(bo, 'B Eel').click();
  await expect.poll(() => ann.view.question?.mark).toBe('right');
  await bo.reload();
  await bo.getByRole('region', { name: 'for Bo' }).getByRole('button', { name: 'Roll' }).click();
  await expect(squares(bo)).toHaveText(['1', '2']);
  await ann.end();
  await expect(bo.locator('.missed-list > li')).toHaveText([/Answer: \(B\) EelMissed by Ann$/]);
  ann.close();
});

test('a race to a tile: keys never wait, and the rival sees the same board', async ({ device }) => {
  const [annDevice, { page: bo }] = [await device(), await device()];
  const ann = annDevice.page;
  await ann.goto('#/2048?target=64');
  await chooseFromMenu(ann, 'Play together');
  const code = await createRoomAs(ann, 'Ann');
  await joinAs(bo, code, 'Bo');
  await button(ann, 'Start').click();
  const cells = (page: Page) => boardTable(page).getByRole('cell').allTextContents();
  for (const page of [ann, bo]) await expect(figure(page, 'Goal tile')).toHaveText('64');
  await expect(ann.getByRole('timer')).toHaveCount(0);
  const opening = await cells(bo);
  expect(await cells(ann)).toEqual(opening);

  annDevice.cut();
  await expect(ann.getByText('Offline')).toBeVisible();
  await press(ann, circling(12));
  for (const key of ['u', 'i']) await ann.keyboard.press(key);
  const played = await cells(ann);
  expect(played).not.toEqual(opening);
  annDevice.mend();
  const smallBoard = standings(bo).filter({ hasText: 'Ann' }).locator('.tile');
  await expect
    .poll(() => smallBoard.evaluateAll((tiles) => tiles.map((tile) => tile.dataset.text)))
    .toEqual(played);
  await ann.reload();
  await expect.poll(() => cells(ann)).toEqual(played);
  await expectNoScrolling(ann);
  await expectAccessible(ann);

  await slideUntil(bo, /^You win!$/);
  await expect(heading(ann, 'Bo wins!')).toBeVisible();
  await expect(standings(ann)).toHaveText([/^1 Bo/, /^2 Ann/]);
  await expect(bo.getByRole('link', { name: 'Review' })).toHaveAttribute('href', /game=room-/);
  await button(ann, 'Play again').click();
  await expect(figure(bo, 'Score')).toHaveText('0');

  // The race's game is kept, but it isn't the game to continue.
  await bo.goto('#/games');
  await expect(bo.locator('.game-link')).toHaveText([/Played together/]);

  // Nor is it stored again by a visit to the room, where an import has given it another name.
  const download = bo.waitForEvent('download');
  await button(bo, 'Export everything').click();
  const exported = await (await download).path();
  await writeStorage(bo, { games: [], moves: [] });
  await bo.goto('#/games');
  await bo.getByLabel('Choose a file').setInputFiles(exported);
  await expect(bo.locator('.game-link')).toHaveCount(1);
  await bo.goto(`#/room/${code}`);
  await expect(figure(bo, 'Score')).toHaveText('0');
  await bo.goto('#/games');
  await expect(bo.locator('.game-link')).toHaveCount(1);

  await bo.goto('#/2048');
  await expect(bo.getByText('Swipe, or use the arrow keys.')).toBeVisible();
  await expect(bo).not.toHaveURL(/target/);
});

test('a timed race in a crowd ends by the clock', async ({ device, server }) => {
  const race = { kind: 'timed', seconds: 4 } as const;
  const host = await createRoom(server, { game: '2048', race, watch: true });
  const others = await Promise.all(
    ['A', 'B', 'C', 'D', 'E'].map((name) => joinRoom(server, host.code, { name })),
  );
  const { page } = await device({ viewport: { width: 360, height: 640 } });
  await joinAs(page, host.code, 'Zoe');
  await host.start();
  await expect.poll(() => others[4].view.phase).toBe('playing');
  await Promise.all(circling(20).map((direction) => others[4].play(direction)));
  await expect(heading(page, 'E wins!')).toBeVisible();
  await expect(figure(page, 'Time left')).toHaveText('0:00');
  await expect(standings(page)).toHaveText([/^1 E/, /^2/, /^2 Zoe/]);
  await expectNoScrolling(page);
  await button(page, 'All 6 racers').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(6);
  for (const room of [host, ...others]) room.close();
});

test('an old page is told to update, and a page without its server waits', async ({
  device,
  server,
}) => {
  const host = await createRoom(server, { game: '2048', name: 'Ann' });
  host.close();
  const { page } = await device();
  await page.route('**/health', (route) => route.fulfill({ status: 502 }), { times: 1 });
  let isOld = true;
  await page.routeWebSocket(/socket\.io/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage((message) =>
      far.send(isOld ? String(message).replace(/"protocol":\d+/, '"protocol":1') : message),
    );
  });
  await page.goto(`#/room/${host.code}`);
  await expect(page.getByRole('alert')).toContainText("The server doesn't answer");
  await expect(page.getByRole('alert')).toContainText('This page is older than the server');
  isOld = false;
  await button(page, 'Update').click();
  await expect(button(page, 'Join')).toBeVisible();
});

for (const [locale, wrongCode, wrongBoard] of [
  ['es-MX', spanish.errors['no-such-room'], spanishLinks.errors['no-such-board']],
  ['hi-IN', hindi.errors['no-such-room'], hindiLinks.errors['no-such-board']],
  ['zh-TW', chinese.errors['no-such-room'], chineseLinks.errors['no-such-board']],
]) {
  test(`the server's refusals reach a page in ${locale} in its own language`, async ({
    device,
  }) => {
    const { page } = await device({ locale });
    // For this one code the server is asked for an unknown board, which it refuses in the words of
    // Snakes & Ladders. A page that has only a code has loaded neither that game nor its texts.
    const create = {
      kind: 'create',
      seat: '0'.repeat(32),
      game: 'snakes',
      options: { board: 'x' },
    };
    await page.routeWebSocket(/socket\.io/, (socket) => {
      const far = socket.connectToServer();
      socket.onMessage((message) =>
        far.send(
          String(message).replace('{"kind":"peek","code":"CCCCCC"}', JSON.stringify(create)),
        ),
      );
    });
    await page.goto('#/room/BBBBBB');
    await expect(page.getByRole('alert')).toHaveText(wrongCode);
    const downloads: string[] = [];
    page.on('request', (request) => downloads.push(request.url()));
    await page.goto('#/room/CCCCCC');
    await expect(page.getByRole('alert')).toHaveText(wrongBoard.replace('{name}', '"x"'));
    expect(downloads.join()).toContain('/notes-');
  });
}

test('a page in a race downloads nothing of Snakes & Ladders', async ({ device, server }) => {
  const host = await createRoom(server, { game: '2048', name: 'Ann' });
  host.close();
  const { page } = await device();
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  await joinAs(page, host.code, 'Bo');
  const code = (await Promise.all(scripts)).join();
  expect([code.includes('viewRound'), code.includes('realDice')]).toEqual([true, false]);
});

test('on a static host, Play together says what it needs', async ({ page }) => {
  await page.goto('#/');
  await button(page, 'Play together').click();
  await expect(heading(page, 'Rooms need a server')).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/room/BCDFGH');
  await expect(page.getByText('slideclimb web --host')).toBeVisible();
});
