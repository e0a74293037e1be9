// What people do to rooms: they reload offline, leave, come late, misspell names and change devices.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { createRoom, joinRoom, type Room } from '#online/index';
import { formatCourseLink } from '#snakes/formats/link';
import { createCourse, parseBoard } from '#snakes/index';
import { circling, figure, press } from './support/game-2048.ts';
import { createRoomAs, heading, joinAs, people, test } from './support/rooms.ts';
import { leaveApp } from './support/storage.ts';
import { button, chooseFromMenu, expect, expectAccessible } from './support/test.ts';

const TIMED = { game: '2048', race: { kind: 'timed', seconds: 600 } } as const;

const fixture = (name: string) =>
  readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const scoreOf = (room: Room, name: string) =>
  room.view.players.find((each) => each.name === name)?.score;

async function race(page: Page, host: Room) {
  await joinAs(page, host.code, 'Ann');
  await host.start();
  await expect(page.getByRole('timer')).toHaveText(/^(9:|10:)/);
}

/** Gives the score that the page then shows. */
async function slide(page: Page, keys: number) {
  await press(page, circling(keys));
  await expect(page.getByRole('status')).not.toBeEmpty();
  return Number((await figure(page, 'Score').innerText()).replace(/\D/g, ''));
}

for (const [how, interrupt] of Object.entries({
  'a closed tab': async (page: Page, mend: () => void) => {
    const next = await page.context().newPage();
    await page.close();
    mend();
    await next.goto('#/');
  },
  'going Home': async (page: Page, mend: () => void) => {
    await page.evaluate(() => location.assign('#/'));
    mend();
  },
  'a reload': async (page: Page, mend: () => void) => {
    const address = page.url();
    await page.goto('about:blank');
    mend();
    await page.goto(address);
  },
})) {
  test(`a racer's offline moves count after ${how}`, async ({ device, server }) => {
    const host = await createRoom(server, { ...TIMED, watch: true });
    const { page, cut, mend } = await device();
    await race(page, host);
    const online = await slide(page, 12);
    await expect.poll(() => scoreOf(host, 'Ann')).toBe(online);
    cut();
    await expect(page.getByText('Offline')).toBeVisible();
    const offline = await slide(page, 24);
    expect(offline).toBeGreaterThan(online);
    await interrupt(page, mend);
    await expect.poll(() => scoreOf(host, 'Ann')).toBe(offline);
    host.close();
  });
}

test('moves that come too late are explained, and Your games has the whole game', async ({
  device,
  server,
}) => {
  const host = await createRoom(server, { ...TIMED, watch: true });
  const { page, cut, mend } = await device();
  await race(page, host);
  const counted = await slide(page, 12);
  await expect.poll(() => scoreOf(host, 'Ann')).toBe(counted);
  cut();
  await expect(page.getByText('Offline')).toBeVisible();
  const played = await slide(page, 24);
  await host.end();
  mend();
  await expect(page.getByText(/Your last \d+ moves arrived too late/)).toBeVisible();
  await expect(page.getByText(`The best score was ${counted}.`)).toBeVisible();
  await expect(page.getByRole('link', { name: 'Review' })).toBeVisible();
  await page.reload();
  await expect(heading(page, 'You win!')).toBeVisible();

  await page.goto('#/games');
  const game = page.locator('.game-link');
  await expect(game).toHaveText([RegExp(`${played} points.*WonPlayed together`)]);
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('button', { name: 'Summary' }).click();
  await expect(heading(page, /^\d+ points.*moves$/)).toBeVisible();
  await page.goBack();
  await game.click();
  await expect(heading(page, 'Replay')).toBeVisible();
  host.close();
});

test('two tabs with no connection stay in one game', async ({ device, server }) => {
  const host = await createRoom(server, { ...TIMED, watch: true });
  const { page, cut, mend } = await device();
  await race(page, host);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(figure(other, 'Score')).toHaveText('0');
  cut();
  for (const tab of [page, other]) await expect(tab.getByText('Offline')).toBeVisible();
  const first = await slide(page, 24);
  await page.close();
  await expect(figure(other, 'Score')).toHaveText(String(first));
  const second = await slide(other, 8);
  mend();
  await expect.poll(() => scoreOf(host, 'Ann')).toBe(second);
  host.close();
});

test('a racer who has gone Home is told of moves that came too late', async ({
  device,
  server,
}) => {
  const host = await createRoom(server, { ...TIMED, watch: true });
  const { page, cut, mend } = await device();
  // Over plain HTTP nothing is stored for use offline, so Home is loaded first.
  await page.goto('#/');
  await expect(heading(page, 'Slide & Climb')).toBeVisible();
  await race(page, host);
  cut();
  await expect(page.getByText('Offline')).toBeVisible();
  await slide(page, 12);
  await page.evaluate(() => location.assign('#/'));
  await expect(heading(page, 'Slide & Climb')).toBeVisible();
  await host.end();
  mend();
  await expect(page.getByText(/Your last \d+ moves arrived too late/)).toBeVisible();
  host.close();
});

for (const [how, end] of Object.entries({
  'is rematched twice': async (host: Room) => {
    for (let rematch = 0; rematch < 2; rematch++) await host.end().then(() => host.start());
  },
  'is deleted': (host: Room) => host.delete(),
  'removes its player': (host: Room) => host.remove(2),
})) {
  test(`a game reaches Your games where its room ${how} while the page is closed`, async ({
    device,
    server,
  }) => {
    const host = await createRoom(server, { ...TIMED, watch: true });
    const { page } = await device();
    await race(page, host);
    const score = await slide(page, 12);
    await expect.poll(() => scoreOf(host, 'Ann')).toBe(score);
    await leaveApp(page);
    await end(host);
    await page.goto('./#/games');
    await expect(page.locator('.game-link')).toHaveText([
      RegExp(`${score} points.*Played together`),
    ]);
    await expect
      .poll(() => page.evaluate(() => Object.keys(localStorage).join()))
      .not.toContain('room-visit');
    host.close();
  });
}

test('leaving a race keeps the game and gives no second try, and a rematch keeps the result', async ({
  device,
  server,
}) => {
  const host = await createRoom(server, { ...TIMED, name: 'Bo' });
  const { page } = await device();
  await race(page, host);
  const score = await slide(page, 12);
  await chooseFromMenu(page, 'Leave the room');
  await button(page, 'Yes, go ahead').click();
  await expect(heading(page, 'Have a code?')).toBeVisible();
  await page.goto('#/games');
  await expect(page.locator('.game-link')).toHaveText([RegExp(`${score} points`)]);

  await joinAs(page, host.code, 'Ann');
  await expect(heading(page, 'You left, or were skipped')).toBeVisible();
  await expect(figure(page, 'Score')).toHaveText(String(score));
  await host.end();
  await host.start();
  await button(page, 'Earlier results').click();
  await expect(page.getByRole('dialog')).toContainText('Game 1: won by Ann');
  await expect(page.getByRole('dialog').getByRole('row')).toHaveText([
    /Wins/,
    'Ann1',
    /Score/,
    `Ann${score}`,
    'Bo0',
  ]);
  await expectAccessible(page);
  host.close();
});

test('a typed answer outlives a reload, sent or not, and a skipped player is told', async ({
  device,
  server,
}) => {
  const board = {
    version: 3,
    squares: 25,
    jumps: {},
    spareQuestions: [{ ask: 'Capital of Peru?', answer: 'Lima' }],
  };
  const { course } = parseBoard(JSON.stringify(board));
  const options = await formatCourseLink(
    createCourse(course.board, { ...course.rules, ask: 'turn' }),
  );
  const host = await createRoom(server, { game: 'snakes', options, watch: true });
  const { page, cut, mend } = await device();
  await joinAs(page, host.code, 'Ann');
  const bo = await joinRoom(server, host.code, { name: 'Bo' });
  await host.start();
  await page.getByLabel('Your answer').fill('Lim');
  await page.reload();
  await expect(page.getByLabel('Your answer')).toHaveValue('Lim');
  cut();
  await page.getByLabel('Your answer').fill('Lima');
  await button(page, 'Check').click();
  await expect(page.getByText('You answered “Lima”.')).toBeVisible();
  const address = page.url();
  await page.goto('about:blank');
  mend();
  await page.goto(address);
  await expect.poll(() => host.view.question).toMatchObject({ said: 'Lima', mark: 'right' });

  const onward = page
    .getByRole('region', { name: 'for Ann' })
    .getByRole('button', { name: 'Roll' });
  await expect(onward).toBeEnabled();
  cut();
  await onward.click();
  await expect.poll(() => host.view.players[0].away).toBe(true);
  await host.skip(2);
  await host.judge(1, 'wrong');
  expect(host.view).toMatchObject({ turn: 2, players: [{ absent: true }, {}] });
  mend();
  await expect(page.getByText("Your move didn't count.")).toBeVisible();
  await expect.poll(() => host.view.players[0].absent).toBe(false);
  for (const room of [host, bo]) room.close();
});

test('a teacher mends names, removes a pupil, changes device and deletes the room', async ({
  device,
}) => {
  const [{ page: teacher }, { page: pupil }, { page: laptop }] = [
    await device(),
    await device(),
    await device(),
  ];
  await teacher.goto('#/snakes/together');
  await teacher.getByRole('switch', { name: 'I play too' }).click();
  const code = await createRoomAs(teacher, 'Teacher');
  await pupil.goto(`#/room/${code}`);
  await button(pupil, 'Just watch').click();
  await button(pupil, 'Take a seat').click();
  await pupil.getByLabel('Your name').fill('Sma');
  await button(pupil, 'Join').click();
  await button(pupil, 'Rename Sma').click();
  await pupil.getByLabel('Your name').fill('Rude');
  await button(pupil, 'Save').click();
  await expect(people(teacher)).toHaveText(['Teacher', 'Rude']);

  await button(teacher, 'Remove Rude').click();
  await expectAccessible(teacher);
  await button(teacher, 'Remove, and lock the room').click();
  await expect(teacher.getByRole('switch', { name: 'Lock the room' })).toBeChecked();
  await teacher.getByRole('switch', { name: 'Lock the room' }).click();
  await pupil.reload();
  await button(pupil, 'Join').click();
  await expect(pupil.getByRole('alert')).toContainText('The host removed you');
  await button(teacher, 'Let the removed person join again').click();
  await expect(button(teacher, 'Let the removed person join again')).toHaveCount(0);
  await pupil.getByLabel('Your name').fill('Sam');
  await button(pupil, 'Join').click();

  await chooseFromMenu(teacher, 'Your private link');
  const field = teacher.getByRole('textbox', { name: 'Your private link' });
  await expect(field).toHaveValue(/seat=/);
  await laptop.goto(new URL(await field.inputValue()).hash);
  await teacher.close();
  await expect(people(laptop)).toHaveText(['Teacher', 'Sam']);
  await expect(laptop).not.toHaveURL(/seat=/);
  await laptop.reload();
  await chooseFromMenu(laptop, 'Delete the room');
  await button(laptop, 'Yes, go ahead').click();
  await expect(pupil.getByRole('alert')).toHaveText('This room has been deleted.');
  await expect(heading(laptop, 'Have a code?')).toBeVisible();
  await expect(heading(laptop, 'Your rooms')).toHaveCount(0);
});

test('friends can start once their host has been gone a while', async ({ device, server }) => {
  const host = await createRoom(server, { game: 'snakes', name: 'Ann' });
  const { page } = await device();
  await page.clock.install();
  await joinAs(page, host.code, 'Bo');
  host.close();
  await expect(page.getByText('host · away')).toBeVisible();
  await expect(button(page, 'Start')).toHaveCount(0);
  await page.clock.fastForward(16_000);
  await button(page, 'Start').click();
  await expect(heading(page, 'Ann’s turn')).toBeVisible();
});

test('what version 1 noted of a visit to a room still opens', async ({ device }) => {
  const { page } = await device();
  await leaveApp(page);
  await page.evaluate(
    (note) => localStorage.setItem('slideclimb.room-visit.BCDFGH.0a1b2c3d', note),
    fixture('room-visit-1.json'),
  );
  await page.goto('./#/games');
  await expect(page.locator('.game-link')).toHaveText([/3 moves.*Played together/]);
});

test('a typed answer of version 1 still opens', async ({ device, server }) => {
  const board = {
    version: 3,
    squares: 25,
    jumps: {},
    spareQuestions: [{ ask: 'Capital of Peru?', answer: 'Lima' }],
    rules: { ask: 'turn' },
  };
  const options = await formatCourseLink(parseBoard(JSON.stringify(board)).course);
  const host = await createRoom(server, { game: 'snakes', options, watch: true });
  const { page } = await device();
  await joinAs(page, host.code, 'Ann');
  await page.evaluate(
    (typed) => localStorage.setItem('slideclimb.typed-answer', typed),
    fixture('typed-answer-1.json').replace('BCDFGH', host.code),
  );
  await host.start();
  await expect(page.getByLabel('Your answer')).toHaveValue('Lim');
  host.close();
});
