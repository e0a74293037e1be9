import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import jsQR from 'jsqr';
import { BUILT_APP } from './support/server.ts';
import { choose, enter } from './support/snakes.ts';
import { button, expect, expectAccessible, test } from './support/test.ts';
import { boardFile, printedPages } from './support/workshop.ts';

const WORKBOOK = fileURLToPath(new URL('fixtures/questions-24.xlsx', import.meta.url));

async function paste(page: Page, text: string) {
  await page.getByLabel('Or paste it here').fill(text);
  await button(page, 'Read the text').click();
}

const preview = (page: Page) => page.getByRole('group', { name: 'The questions that were read' });

async function savedBoard(page: Page) {
  const board = JSON.parse(await boardFile(page));
  await page.keyboard.press('Escape');
  const questions: { ask: string }[] = [
    ...Object.values(board.questions ?? {}),
    ...(board.spareQuestions ?? []),
  ];
  return { ...board, asks: questions.map(({ ask }) => ask) };
}

/** What a scanner reads from the printed code. */
async function scan(page: Page) {
  const { side, pixels } = await page
    .locator('.printout .qr-code')
    .evaluate((svg: SVGSVGElement) => {
      const side = 3 * svg.viewBox.baseVal.width;
      const canvas = new OffscreenCanvas(side, side).getContext(
        '2d',
      ) as OffscreenCanvasRenderingContext2D;
      canvas.scale(3, 3);
      canvas.fill(new Path2D(svg.querySelector('path')?.getAttribute('d') ?? ''));
      const alphas = canvas
        .getImageData(0, 0, side, side)
        .data.filter((_, index) => index % 4 === 3);
      return { side, pixels: Array.from(alphas, (alpha) => (alpha > 127 ? 0 : 1)).join('') };
    });
  const image = Uint8ClampedArray.from(
    { length: 4 * pixels.length },
    (_, index) => 255 * Number(pixels[index >> 2]),
  );
  return jsQR(image, side, side)?.data;
}

test('a workbook of 24 questions becomes a printed pack and a link to play', async ({
  browser,
}) => {
  const page = await browser.newPage();
  // The built files stand in for a host that others can reach. No request leaves the browser.
  await page.route('**/*', (route) =>
    route.fulfill({ path: BUILT_APP + new URL(route.request().url()).pathname }),
  );
  await page.goto('http://school.test/index.html');
  await page.getByRole('link', { name: 'Workshop' }).click();
  await button(page, 'Bring questions').click();
  await page.getByLabel('Choose a file').setInputFiles(WORKBOOK);
  await expect(
    preview(page).getByRole('row', { name: '24 Name a prime above 20.' }),
  ).toBeAttached();
  await expect(page.getByRole('dialog')).toContainText('4 players takes about 15 minutes');
  await page.getByLabel('How questions count').selectOption({ index: 1 });
  await expectAccessible(page);
  await button(page, 'Use these questions').dblclick();
  await expect(page.getByText('24 questions are on the board')).toBeVisible();
  await button(page, 'Print').click();
  await expect(button(page, 'Print 4 sheets')).toBeInViewport();
  await expectAccessible(page);

  expect(await printedPages(page)).toEqual(Array(4).fill('595 by 842'));
  await expect(page.locator('.printout .sheet-cards')).toContainText('A train leaves at 09:45');
  await expect(page.locator('.printout .sheet-answers tr')).toHaveCount(24);
  const link = await page.getByRole('textbox', { name: 'Link to play it' }).inputValue();
  expect(await scan(page)).toBe(link);

  // As on iOS, which knows no @page and keeps margins of its own.
  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      for (let index = sheet.cssRules.length - 1; index >= 0; index--) {
        if (sheet.cssRules[index] instanceof CSSPageRule) sheet.deleteRule(index);
      }
    }
  });
  const margin = { top: '18mm', bottom: '18mm', left: '13mm', right: '13mm' };
  expect(await printedPages(page, { format: 'A4', margin })).toHaveLength(4);

  await page.goto(link);
  await expect(page.getByText('Player 4').first()).toBeVisible();
  await page.close();
});

test('questions survive resizing, Generate and Duplicate', async ({ page }) => {
  const asks = Array.from({ length: 14 }, (_, index) => `<i>${index + 1} × 7?`);
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Bring questions').click();
  await paste(page, `Question\tAnswer\n${asks.map((ask) => `${ask}\tyes`).join('\n')}`);
  await choose(page, 'This board');
  await button(page, 'Use these questions').click();

  await expectAccessible(page);
  await choose(page, 'Edit');
  await enter(page, 'Squares', '9');
  await expect(page.getByRole('status')).toContainText('6 questions have no room');
  await page.reload();
  expect((await savedBoard(page)).asks.sort()).toEqual(asks.toSorted());

  await button(page, 'Generate').click();
  await page.getByRole('dialog').getByLabel('Squares').fill('36');
  await page.getByLabel('Minutes a game').fill('10');
  await button(page, 'Make a board').click();
  await button(page, 'Use this board').click();
  const easier = await savedBoard(page);
  expect([easier.asks.toSorted(), easier.spareQuestions]).toEqual([asks.toSorted(), undefined]);

  await button(page, 'Duplicate').dblclick();
  await button(page, 'Bring questions').click();
  await paste(page, '1. 17 × 18?\n2. 19 × 20?');
  await button(page, 'Use these questions').click();
  expect(await savedBoard(page)).toMatchObject({
    jumps: easier.jumps,
    asks: ['17 × 18?', '19 × 20?'],
  });
  await button(page, 'Boards').click();
  await expect(page.locator('.saved-boards b')).toHaveText(['My board (2)', 'My board']);

  // The next list is for a new board, unless the teacher says otherwise.
  await page.keyboard.press('Escape');
  await button(page, 'Bring questions').click();
  await paste(page, 'Name a fruit');
  await expect(page.getByRole('radio', { name: 'A new board' })).toBeChecked();
});

test('a damaged workbook is refused, and sums brought as a board are offered as questions', async ({
  page,
}) => {
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Import').click();
  const buffer = Buffer.from('PK\x03\x04 and no more');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'quiz.xlsx', mimeType: 'application/zip', buffer });
  await expect(page.getByRole('alert')).toContainText('quiz.xlsx: This workbook is damaged');
  await paste(page, '12 - 5\n9 - 3');
  await expect(page.getByRole('alert')).toContainText('they may be sums');
  await button(page, 'Read it as questions').click();
  await expect(page.getByRole('heading', { name: '2 questions were read' })).toBeVisible();
});

test('a file in an older encoding says which was taken, and is read again in another', async ({
  page,
}) => {
  const buffer = Buffer.from('Question,Answer\nWhat is 9\xa1\xc14?,36', 'latin1');
  const encoding = page.getByRole('combobox', { name: 'Text encoding' });
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Import').click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'sums.csv', mimeType: 'text/csv', buffer });
  // It is refused as a board, and the encoding can still be changed.
  await expect(page.getByRole('dialog')).toContainText('is read as windows-1252');
  await encoding.selectOption({ label: 'Western European, Mac (macintosh)' });
  await expect(page.getByRole('alert')).toContainText('9°¡4');

  await button(page, 'Read it as questions').click();
  await expect(preview(page).getByText('What is 9°¡4?')).toBeVisible();
  await encoding.focus();
  await encoding.selectOption({ label: 'Simplified Chinese (gb18030)' });
  await expect(preview(page).getByText('What is 9×4?')).toBeVisible();
  await expect(encoding).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Use these questions').click();
  expect((await savedBoard(page)).asks).toEqual(['What is 9×4?']);

  await button(page, 'Bring questions').click();
  await paste(page, 'Où est Lyon ?');
  await expect(preview(page).getByText('Où est Lyon ?')).toBeVisible();
  await expect(encoding).toBeHidden();
});

test('a key in doubt stops the import until the teacher has chosen', async ({ page }) => {
  const keys = preview(page).locator('td:last-child');
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Bring questions').click();
  await paste(page, 'Question;A;B;C;Key\n1 + 1?;2;3;1;2\n3 - 2?;2;1;3;1\n2 + 2?;3;4;5;four');
  await expect(page.getByRole('dialog')).toContainText('the answers would differ');
  await expect(button(page, 'Use these questions')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'A choice’s text' }).click();
  await expect(page.getByRole('dialog')).toContainText('The key "four" of question 3');
  await expectAccessible(page);
  await button(page, '4').click();
  await expect(keys).toHaveText(['A 2', 'B 1', 'B 4']);

  await page.getByRole('dialog').getByLabel('Title').fill('Sums');
  await button(page, 'Use these questions').click();
  expect(await savedBoard(page)).toMatchObject({
    version: 3,
    title: 'Sums',
    rules: { ask: 'turn' },
    spareQuestions: [{ answer: '2' }, { answer: '1' }, { answer: '4', choices: ['3', '4', '5'] }],
  });
});

test('pasted text can be changed, even after the dialog was closed', async ({ page }) => {
  const text = '1. Bees make ___. (hony)\n2. Hens lay ___. (eggs)';
  const box = page.getByLabel('Or paste it here');
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Bring questions').click();
  await paste(page, text);
  await button(page, 'Change the text').click();
  await expect(box).toHaveValue(text);
  await page.keyboard.press('Escape');
  await button(page, 'Bring questions').click();
  await expect(box).toHaveValue(text);
  await paste(page, text.replace('hony', 'honey'));
  await button(page, 'They are the answers').click();
  await expect(preview(page).locator('td:last-child')).toHaveText(['honey', 'eggs']);
  await button(page, 'Use these questions').click();
  await button(page, 'Bring questions').click();
  await expect(box).toHaveValue('');
});

test('the separator, the header and the columns are corrected in the table', async ({ page }) => {
  const keys = preview(page).locator('td:last-child');
  await page.goto('#/snakes/workshop?board=mini');
  await button(page, 'Bring questions').click();
  await paste(page, 'Tier is Name\ndog is Hund\ncat is Katze');
  await page.getByRole('combobox', { name: 'Separator' }).selectOption({ label: 'Another…' });
  await page.getByLabel('The separator to use').fill(' is ');
  await expect(keys).toHaveText(['Name', 'Hund', 'Katze']);
  await page.getByLabel('Header').selectOption({ label: 'Line 1' });
  await expect(keys).toHaveText(['Hund', 'Katze']);
  await page.getByLabel('What column 2 holds').selectOption({ label: 'Question' });
  await expect(keys).toHaveText(['dog', 'cat']);
});
