// The class quiz as a teacher and pupils use it: from Home and a file to the report.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import Papa from 'papaparse';
import { joinRoom } from '#online/index';
import { heading, joinAs, test } from './support/rooms.ts';
import {
  button,
  chooseFromMenu,
  expect,
  expectAccessible,
  expectNoScrolling,
  test as staticTest,
} from './support/test.ts';

const KEYS = {
  'Which is a mammal?': 'Whale',
  '<b>7 × 8?</b>': 'fifty-six',
  'Capital of Peru?': 'Lima-city',
  'A word for needed?': 'necessary',
  'Largest planet?': 'Jupiter',
};
const FILE = `Question,A,B,Answer,Explanation
Which is a mammal?,Shark,Whale,B,It breathes air.
${Object.entries(KEYS)
  .slice(1)
  .map(([ask, key]) => `${ask},,,${key},`)
  .join('\n')}
Name a fruit,,,,`;
const WALL = { viewport: { width: 1024, height: 768 } };
const CHOICES = 'button.choice .grow';

async function bringFile(teacher: Page) {
  await teacher.goto('./');
  await button(teacher, 'Make a quiz').click();
  await teacher
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'Week 3.csv', mimeType: 'text/csv', buffer: Buffer.from(FILE) });
  await button(teacher, 'Use these questions').click();
  await expect(teacher.getByText('1 question has no answer')).toBeVisible();
}

/** Chooses or types an answer of that kind, and gives the row that the report should have for it. */
async function fillIn(page: Page, wanted: 'right' | 'wrong' | 'to check') {
  await page.locator(`${CHOICES}, .question-card input`).first().waitFor();
  const ask = await page.locator('.question-card .question-ask').innerText();
  const key = KEYS[ask];
  if ((await page.locator(CHOICES).count()) > 0) {
    const said = wanted === 'wrong' ? 'Shark' : key;
    const send = () => page.getByRole('button', { name: said }).click();
    return { row: [ask, said, wanted === 'wrong' ? 'wrong' : 'right'], send };
  }
  // The slip is in a word of six letters or more.
  const slip = { necessary: 'neccessary', Jupiter: 'Jupitor' }[key];
  const said = { right: key, wrong: '=1+1', 'to check': slip ?? key }[wanted];
  await page.getByLabel('Your answer').fill(said);
  return {
    row: [ask, said, said === key ? 'right' : wanted],
    send: () => button(page, 'Check').click(),
  };
}

const goOn = (page: Page) => page.getByRole('button', { name: /^(Roll|Continue)$/ }).click();

async function turn(page: Page, wanted: Parameters<typeof fillIn>[1]) {
  const { row, send } = await fillIn(page, wanted);
  await send();
  await goOn(page);
  return row;
}

async function savedRows(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  expect(file.suggestedFilename()).toContain(name.startsWith('Marks') ? '-marks-' : '-answers-');
  return Papa.parse<string[]>(readFileSync(await file.path(), 'utf8').trim()).data.slice(1);
}

test("a class plays through a reload, a cut and a kill, and the report is the test's own tally", async ({
  device,
  killServer,
}) => {
  const { page: teacher } = await device(WALL);
  await bringFile(teacher);
  await expect(teacher.getByText(/ends ahead .* in (8[5-9]|9\d)(\.\d)?% of games/)).toBeVisible();
  await expectAccessible(teacher);
  await teacher.reload();
  await button(teacher, 'Play with a class').click();
  const code = await teacher.locator('.room-code').innerText();

  const [{ page: ann }, { page: bo, cut, mend }, { page: cy }] = [
    await device(),
    await device({ viewport: { width: 360, height: 640 } }),
    await device(),
  ];
  await ann.goto('./');
  await button(ann, 'Enter a code').click();
  await ann.getByLabel('Room code').fill(code.toLowerCase());
  await ann.keyboard.press('Enter');
  await ann.getByLabel('Your name').fill('Ann');
  await ann.keyboard.press('Enter');
  await joinAs(bo, code, '@Bo');
  await expect(heading(teacher, '2 players')).toBeVisible();
  await button(teacher, 'Start').click();
  const tally = { "'@Bo": [], Ann: [], Cy: [] };

  // A reload keeps what is typed, and a mark that has been given.
  const typed = await fillIn(ann, 'right');
  await expectAccessible(ann);
  await ann.reload();
  await typed.send();
  await expect(button(ann, 'Roll')).toBeVisible();
  await ann.reload();
  await goOn(ann);
  tally.Ann.push(typed.row);

  // An answer that is given with no connection is sent when that is back.
  const held = await fillIn(bo, 'wrong');
  await expectNoScrolling(bo);
  cut();
  await held.send();
  await expect(bo.getByText('It is sent as soon as it can be.')).toBeVisible();
  mend();
  await expect(bo.locator('.question-result')).toContainText(KEYS[held.row[0]]);
  await goOn(bo);
  tally["'@Bo"].push(held.row);

  await button(teacher, 'Pause').click();
  await expect(ann.getByText('The teacher has paused the quiz.')).toBeVisible();
  await expect(ann.locator('.question-card')).toHaveCount(0);
  await button(teacher, '+2 min').click();
  await expect(ann.getByRole('timer')).toHaveText(/ 11:\d\d$/);
  await button(teacher, 'Go on').click();

  await joinAs(cy, code, 'Cy');
  const inFlight = await fillIn(cy, 'wrong');
  await Promise.all([inFlight.send(), killServer()]);
  await goOn(cy);
  tally.Cy.push(inFlight.row);
  for (let count = 0; count < 4; count++) {
    const rows = await Promise.all([turn(ann, 'to check'), count < 1 && turn(bo, 'right')]);
    tally.Ann.push(rows[0]);
    if (rows[1]) tally["'@Bo"].push(rows[1]);
  }

  // The wall has every token, and nothing of the one who is last.
  await expect(teacher.locator('.pieces > div')).toHaveCount(3);
  await expect(teacher.getByRole('list', { name: 'Leading pupils' })).toContainText('Ann');
  await expect(teacher.locator('main')).not.toContainText(/Cy|Wrong|Whale|=1\+1/);
  await expectNoScrolling(teacher);
  await expectAccessible(teacher);
  await button(teacher, 'End the quiz').click();
  await button(teacher, 'Yes, go ahead').click();
  await expect(teacher.getByRole('region', { name: 'Podium' })).toContainText('Ann');
  await expect(teacher.locator('main')).not.toContainText('Cy');
  await expect(cy.getByText('0 right out of 1')).toBeVisible();
  await expect(cy.getByRole('region', { name: 'Worth another look' })).toContainText(
    KEYS[inFlight.row[0]],
  );

  await button(teacher, 'Open the report').click();
  await button(teacher, 'Yes, go ahead').click();
  const expected = () =>
    Object.entries(tally).flatMap(([name, rows]) =>
      rows.map(([ask, said, mark], index) => [
        name,
        `${index + 1}`,
        ask,
        said.replace(/^=/, "'="),
        mark,
        KEYS[ask],
      ]),
    );
  expect(await savedRows(teacher, 'Every answer (CSV)')).toEqual(expected());
  await expectAccessible(teacher);
  await cy.goto(new URL(teacher.url()).hash);
  await expect(cy.getByRole('alert')).toContainText('That report is not kept in this browser.');

  // Ann met all five questions, and two of them allow a slip.
  const unsure = tally.Ann.filter(([, , mark]) => mark === 'to check');
  await teacher
    .locator('.to-settle', { hasText: unsure[0][1] })
    .getByRole('button', { name: 'Right' })
    .click();
  unsure[0][2] = 'right';
  const right = tally.Ann.filter(([, , mark]) => mark === 'right').length;
  await expect(ann.getByText(`${right} right out of 5`)).toBeVisible();
  await expect(teacher.getByRole('row', { name: 'Ann' })).toContainText(
    `${20 * right}% ${right} of 5`,
  );

  // The report outlives its room.
  const report = new URL(teacher.url()).hash;
  await teacher.getByRole('link', { name: 'Go to the room' }).click();
  await chooseFromMenu(teacher, 'Delete the room');
  await button(teacher, 'Yes, go ahead').click();
  await expect(heading(teacher, 'Have a code?')).toBeVisible();
  await teacher.goto('#/snakes/quiz');
  await teacher.getByRole('link', { name: /Week 3 Class quiz.*3 pupils/ }).click();
  await expect(teacher).toHaveURL(RegExp(report.split('&')[1]));
  expect(await savedRows(teacher, 'Every answer (CSV)')).toEqual(expected());
  expect((await savedRows(teacher, 'Marks (CSV)')).map((row) => row.slice(0, 3))).toEqual([
    ["'@Bo", '2', '1'],
    ['Ann', '5', `${right}`],
    ['Cy', '1', '0'],
  ]);
  const missed = new Set([held.row[0], inFlight.row[0]]).size;
  await teacher.getByRole('button', { name: 'New quiz from' }).click();
  await expect(teacher.getByLabel('Title')).toHaveValue('Missed in Week 3');
  await expect(teacher.getByText(RegExp(`^${missed} questions?$`))).toBeVisible();
});

test('homework is done while the teacher is away, by two pupils on one device', async ({
  device,
}) => {
  const [{ page: teacher }, { page: pupil }] = [await device(), await device()];
  await bringFile(teacher);
  // A title that is too long for a file's name.
  await teacher
    .getByLabel('Title')
    .fill('Mixed revision of science, spelling and sums for Year 5, Week 3');
  await button(teacher, 'Set as homework').click();
  await teacher.getByLabel('Each pupil answers').selectOption('5 questions');
  await button(teacher, 'Get the link').click();
  const code = await teacher.locator('.room-code').innerText();
  await expect(teacher.getByText('Nobody has begun yet.')).toBeVisible();
  await expectAccessible(teacher);
  await teacher.goto('./#/');

  await joinAs(pupil, code, 'Ann');
  for (const wanted of ['right', 'right', 'right', 'right', 'wrong'] as const)
    await turn(pupil, wanted);
  await expect(pupil.getByText('4 right out of 5')).toBeVisible();
  await expectAccessible(pupil);
  await button(pupil, 'Next pupil').click();
  await button(pupil, 'Yes, go ahead').click();
  await expect(button(pupil, 'Join')).toBeVisible();
  await joinAs(pupil, code, 'Bo');
  await turn(pupil, 'right');

  await button(teacher, 'Make a quiz').click();
  await teacher.getByRole('link', { name: /Week 3 Homework.*2 pupils/ }).click();
  await expect(teacher.locator('.pupil-table tbody')).toHaveText([
    /Ann80% 4 of 5/,
    /Bonot finished100% 1 of 1/,
  ]);
  await turn(pupil, 'right');
  await expect(teacher.getByRole('row', { name: 'Bo' })).toContainText('2 of 2');
  const marks = await savedRows(teacher, 'Marks (CSV)');
  expect(marks.map((row) => [row[0], ...row.slice(-2)])).toEqual([
    ['Ann', '5', 'yes'],
    ['Bo', '5', 'no'],
  ]);
});

test('a ready quiz is played in teams that the pupils choose', async ({ device, server }) => {
  const [{ page: teacher }, { page: pupil }] = [await device(WALL), await device()];
  await teacher.goto('#/snakes/quiz');
  await teacher.getByRole('button', { name: 'Times tables' }).click();
  await button(teacher, 'Play with a class').click();
  const code = await teacher.locator('.room-code').innerText();
  await joinAs(pupil, code, 'Ann');
  const bo = await joinRoom(server, code, { name: 'Bo' });
  await teacher.getByLabel('Teams').selectOption('3 teams');
  await teacher.getByRole('switch', { name: 'Pupils may choose their team' }).click();
  await pupil.getByLabel('Your team').selectOption('Yellow team');
  await expect(teacher.getByRole('listitem').filter({ hasText: 'Yellow team' })).toContainText(
    'Ann',
  );
  await expectAccessible(teacher);
  await button(teacher, 'Start').click();
  const [first, second] = (await pupil.locator('.question-ask').innerText()).split(' × ');
  await pupil.getByLabel('Your answer').fill(String(first * second));
  await pupil.keyboard.press('Enter');
  await goOn(pupil);
  await expect(
    teacher.getByRole('list', { name: 'Leading teams' }).getByRole('listitem'),
  ).toHaveText([/Yellow team/]);
  bo.close();
});

staticTest('with no server, a quiz is played on one screen or printed', async ({ page }) => {
  await bringFile(page);
  await expect(page.getByText('A class quiz and homework need a server')).toBeVisible();
  await button(page, 'Print').click();
  await expect(page.getByRole('button', { name: /^Print \d+/ })).toBeEnabled();
  await button(page, 'Close').click();
  await button(page, 'Play on one screen').click();
  await expect(page.locator('.question-card')).toBeVisible();
});

staticTest(
  'a report of version 1 opens from an export, and is settled with no server',
  async ({ page }) => {
    const data = JSON.parse(
      readFileSync(new URL('fixtures/report-1.json', import.meta.url), 'utf8'),
    );
    const kept = [{ kind: 'report', key: data.book.id, updated: 1, data }];
    await page.goto('./#/games');
    await page.locator('input[type=file]').setInputFiles({
      name: 'all.json',
      mimeType: 'text/plain',
      buffer: Buffer.from(JSON.stringify({ version: 1, games: [], kept })),
    });
    await expect(page.getByText('Restored 1 other item')).toBeVisible();
    await page.goto('./#/snakes/quiz');
    await page.getByRole('link', { name: 'Words' }).click();
    await expect(page.locator('.pupil-table tbody')).toHaveText([/Ann.*3 of 3/, /Bo.*1 of 3/]);
    await expect(page.getByText('it may lack later answers')).toBeVisible();
    await page
      .locator('.to-settle', { hasText: data.unsent[0].said })
      .getByRole('button', { name: 'Right' })
      .click();
    await expect(page.getByRole('row', { name: 'Bo' })).toContainText('2 of 3');
    await page.getByRole('link', { name: 'All quizzes' }).click();
    await page.getByRole('link', { name: 'Words' }).click();
    await page.reload();
    await expect(page.getByRole('row', { name: 'Bo' })).toContainText('2 of 3');
  },
);
