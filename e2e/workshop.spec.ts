import type { Page, Route } from '@playwright/test';
import {
  createBoard,
  createCourse,
  formatBoard,
  generateBoard,
  mini,
  parseBoard,
} from '#snakes/index';
import { addressOf, centreOf, choose, enter, square } from './support/snakes.ts';
import { button, chooseFromMenu, expect, expectAccessible, test } from './support/test.ts';
import { fingerOn } from './support/touch.ts';
import { boardFile, printedPages, save } from './support/workshop.ts';

const MINI = '#/snakes/workshop?board=mini';

const forecast = (page: Page) => page.locator('.forecast[aria-busy=false]');
const figure = (page: Page, name: string) => page.getByRole('row', { name }).getByRole('cell');

async function drag(page: Page, from: number, to: number) {
  const end = await centreOf(square(page, to));
  await square(page, from).hover();
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

test('a pointer adds and moves jumps, and the analysis follows', async ({ page }) => {
  await page.goto('#/snakes/workshop');
  await expect(forecast(page)).toContainText('about 9 minutes; 1 game in 10 takes over 15');
  await drag(page, 79, 81);
  await expect(page.getByRole('status')).toHaveText('Ladder from 79 to 81');
  await expect(forecast(page)).toContainText('longer');
  await choose(page, 'Analysis');
  await expect(figure(page, 'Mean rolls')).toHaveText('41.95');
  await expect(figure(page, 'Ladder from 79 to 81').last()).toHaveText('+2.72');

  await drag(page, 81, 50);
  await expect(square(page, 79)).toHaveAccessibleName(/snake to 50/);
  await drag(page, 79, 87);
  await expect(page.getByRole('alert')).toContainText('Two jumps start on square 87');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(figure(page, 'Mean rolls')).toHaveText('39.23');
  await button(page, 'Redo').click();
  await expect(square(page, 79)).toHaveAccessibleName(/ladder to 81/);
});

test('figures that are out of date say so, and stay readable', async ({ page }) => {
  await page.goto('#/snakes/workshop');
  await choose(page, 'Analysis');
  await expect(figure(page, 'Mean rolls')).toHaveText('39.23');
  const shownLabels = () =>
    page.locator('[data-working]').evaluateAll((parts) =>
      parts
        .map((part) => getComputedStyle(part, '::after'))
        .filter(({ visibility }) => visibility === 'visible')
        .map(({ content }) => content),
    );
  expect(await shownLabels()).toEqual([]);

  // A worker that hears nothing stands for a long analysis.
  await page.evaluate('Worker.prototype.postMessage = () => {}');
  await drag(page, 79, 81);
  await expect.poll(shownLabels).toEqual(['"Working it out…"', '"Working it out…"']);
  await expectAccessible(page);
});

test('the keyboard alone adds and removes jumps', async ({ page }) => {
  await page.goto(MINI);
  await page.getByRole('grid').focus();
  for (const key of ['ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(square(page, 2)).toHaveAccessibleName('2, ladder to 13');
  for (const key of ['Enter', 'ArrowRight', 'Escape', 'Delete']) await page.keyboard.press(key);
  await expect(page.getByRole('status')).toHaveText('Removed: Snake from 14 to 4');
  await expect(square(page, 2)).toHaveAccessibleName('2, ladder to 13');
  await expectAccessible(page);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a swipe scrolls, and a finger draws from the square that it tapped', async ({
    page,
    context,
  }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await page.goto(MINI);
    const swipe = await fingerOn(page);
    // Square 1 begins selected, but it has not been tapped.
    await swipe('up', await centreOf(square(page, 1)), [20, 70, 140]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(button(page, 'Undo')).toBeDisabled();

    await page.goto('about:blank');
    await page.goto(MINI);
    await square(page, 5).tap();
    await expect(page.getByLabel('Words on this square')).toBeInViewport({ ratio: 1 });
    const screen = await context.newCDPSession(page);
    for (const [type, number] of [
      ['touchStart', 5],
      ['touchMove', 15],
      ['touchMove', 23],
    ] as const) {
      const touchPoints = [await centreOf(square(page, number))];
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(square(page, 5)).toHaveAccessibleName('5, ladder to 23');
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test('a board is kept, shared by link and played at once', async ({ page, browser }) => {
  const title = '<i>Fruit</i> 水果';
  await page.goto(MINI);
  await enter(page, 'Title', title);
  await square(page, 5).click();
  await page.getByLabel('Words on this square').fill('<b>Sing</b>');
  await square(page, 7).click();
  await enter(page, 'Squares', '3');
  await expect(page.getByRole('alert')).toContainText('from 4 to 2500');
  await enter(page, 'Squares', '２０');
  await expect(page.getByRole('status')).toContainText('no longer fit were removed (2)');
  await choose(page, 'Rules');
  await choose(page, 'Bounce');
  await expect(page).toHaveURL(/overshoot=bounce/);
  await page.reload();
  await expect(square(page, 5)).toHaveAccessibleName('5, <b>Sing</b>');

  await button(page, 'Share').click();
  const link = page.getByRole('textbox', { name: 'Link to edit or print it' });
  await expect(link).not.toHaveValue('');
  const friend = await browser.newPage();
  await friend.goto(await link.inputValue());
  expect(JSON.parse(await boardFile(friend))).toMatchObject({
    title,
    squares: 20,
    labels: { 5: '<b>Sing</b>' },
    rules: { overshoot: 'bounce' },
  });
  await friend.close();

  await page.goto('#/snakes');
  await button(page, 'Set up').click();
  await expect(page.getByRole('combobox', { name: 'Board' })).toContainText(title);
  await page.goto('#/snakes/workshop');
  await button(page, 'Play').click();
  await expect(page.getByRole('status')).toContainText('Reach square 20');
});

test('what is typed goes to its own square, and survives a reload', async ({ page }) => {
  const words = page.getByLabel('Words on this square');
  await page.goto(MINI);
  await square(page, 5).click();
  await words.fill('Sing');
  await square(page, 7).click();
  for (const field of [words, page.getByLabel('Leads to')]) {
    await field.press('1');
    await field.press('Backspace');
  }
  await square(page, 3).click();
  await expect(page.getByLabel('Leads to')).toHaveValue('11');
  await square(page, 5).click();
  await expect(words).toHaveValue('Sing');

  await square(page, 8).click();
  await words.fill('Miss a turn');
  await button(page, 'Make it work: Miss a turn').click();
  await page.getByLabel('Question on this square').pressSequentially('Why?');
  await page.reload();
  expect(JSON.parse(await boardFile(page))).toMatchObject({
    labels: { 5: 'Sing' },
    specials: { 8: 'miss' },
    questions: { 8: { ask: 'Why?' } },
  });
});

const QUIZ = createBoard({
  ...mini,
  title: 'Animals',
  questions: {
    2: { ask: 'Which is a mammal?', answer: 'Whale', choices: ['Shark', 'Whale'] },
    7: { ask: 'A young frog?', answer: 'Tadpole' },
    13: { ask: 'Half of $\\frac{1}{2}$?', answer: '1/4' },
  },
});

async function savedData(page: Page) {
  const data = JSON.parse(await boardFile(page));
  await page.keyboard.press('Escape');
  return data;
}

test('half-typed questions lose nothing, and no edit touches another question', async ({
  page,
}) => {
  const field = (name: string) => page.getByRole('textbox', { name });
  const questions = Object.fromEntries(QUIZ.questions ?? []);
  await page.goto(await addressOf('snakes/workshop', createCourse(QUIZ)));
  await choose(page, 'Questions');
  await expect(page.locator('.question-row math')).toBeAttached();
  await page.getByRole('button', { name: 'Which is a mammal?' }).click();
  await field('Question 1').fill('');
  await field('Choice B').click();
  for (const _ of 'Whale') await page.keyboard.press('Backspace');
  await expect(page.getByRole('alert')).toHaveText([/still asks: Which is a mammal/, /is blank/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'A young frog?' }).click();
  await button(page, 'Delete question').click();
  await button(page, 'Undo').click();
  expect((await savedData(page)).questions).toEqual(questions);

  await page.getByRole('button', { name: 'Unfinished' }).click();
  await field('Question 1').fill('Which have fur?');
  await field('Choice B').fill('Otter');
  await page.keyboard.type('\nBat');
  await page.getByRole('checkbox', { name: 'C is right' }).check();
  await field('Add a question').pressSequentially('Why?\nHow?');
  await page.keyboard.press('Tab');
  await page.keyboard.type('So');
  await page.reload();
  expect((await savedData(page)).questions).toEqual({
    ...questions,
    2: {
      ask: 'Which have fur?',
      answer: 'Otter',
      choices: ['Shark', 'Otter', 'Bat'],
      accept: ['Bat'],
    },
    18: { ask: 'Why?' },
    23: { ask: 'How?', answer: 'So' },
  });
  await choose(page, 'Questions');
  expect(await save(page, 'Save as GIFT')).toContain('Tadpole');
});

test('the rules of one game, or of a link, never become those of the saved board', async ({
  page,
}) => {
  const address = await addressOf('snakes/workshop', createCourse(QUIZ));
  await page.goto(address);
  await enter(page, 'Title', 'Animals 2');
  await button(page, 'Play').click();
  await button(page, 'Set up').click();
  await page.getByText('House rules').click();
  await choose(page, 'Bounce');
  await button(page, 'Start').click();
  await chooseFromMenu(page, 'Edit, analyse or print this board');
  await enter(page, 'Title', 'Animals');
  expect((await savedData(page)).rules).toBeUndefined();

  await page.goto(`${address}&overshoot=win`);
  await enter(page, 'Title', 'Easier');
  await button(page, 'Boards').click();
  await expect(page.locator('.saved-boards b')).toHaveText(['Easier', 'Animals']);
});

test('pupils who give their names get their game back from the link', async ({ page, context }) => {
  await page.goto(await addressOf('snakes/workshop', createCourse(QUIZ)));
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog')).toContainText('hold its answers');
  const field = page.getByRole('textbox', { name: 'Link to play it' });
  await expect(field).not.toHaveValue('');
  const link = await field.inputValue();
  await page.goto(link);
  await button(page, 'Set up').click();
  await page.getByRole('dialog').getByRole('textbox').first().fill('Ann');
  await button(page, 'Add a player').click();
  await button(page, 'Start').click();
  await expect(page).toHaveURL(/names=Ann/);

  const later = await context.newPage();
  await later.goto(link);
  await expect(later).toHaveURL(page.url());
});

test('a board keeps its identity and its pace, and goes with everything that is exported', async ({
  page,
  browser,
}) => {
  await page.goto(MINI);
  await enter(page, 'Title', 'Fruit');
  await choose(page, 'Analysis');
  await page.getByRole('combobox', { name: 'Players' }).selectOption({ label: '3' });
  await enter(page, 'Seconds a turn', '30');
  await button(page, 'Play').click();
  await chooseFromMenu(page, 'Edit, analyse or print this board');
  await expect(forecast(page)).toContainText('3 players takes about 11 minutes');
  await enter(page, 'Leads to', '23');
  await button(page, 'Boards').click();
  await expect(page.locator('.saved-boards b')).toHaveText(['Fruit']);

  await page.goto('#/games');
  const buffer = Buffer.from(await save(page, 'Export everything'));
  const elsewhere = await browser.newPage();
  await elsewhere.goto('#/games');
  await elsewhere
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await expect(button(elsewhere, 'Export everything')).toBeEnabled();
  await elsewhere.goto('#/snakes/workshop');
  expect(JSON.parse(await boardFile(elsewhere))).toMatchObject({
    title: 'Fruit',
    jumps: { 1: 23 },
    pace: { players: 3, secondsPerTurn: 30 },
  });
  await elsewhere.close();
});

test('two tabs edit one board, and a torn board and a newer one harm none', async ({
  page,
  context,
}) => {
  const newer = '{"version":2}';
  await page.goto(MINI);
  await enter(page, 'Title', 'First');
  const other = await context.newPage();
  await other.goto('#/snakes/workshop');
  await enter(other, 'Title', 'Second');
  await other.evaluate((text) => {
    localStorage.setItem('slideclimb.board.torn', '{"vers');
    localStorage.setItem('slideclimb.board.newer', text);
  }, newer);
  // Storage reaches another tab a moment later, in the order in which it was written.
  await page.waitForFunction(() => localStorage.getItem('slideclimb.board.newer'));
  await expect(page.getByLabel('Title')).toHaveValue('Second');
  await enter(page, 'Title', 'Third');
  await expect(other.getByLabel('Title')).toHaveValue('Third');
  await button(other, 'Undo').click();
  await expect(page.getByLabel('Title')).toHaveValue('Second');
  await button(page, 'Duplicate').click();
  await enter(page, 'Title', 'Third');

  await button(page, 'Boards').click();
  await expect(page.locator('.saved-boards b')).toHaveText(['Third', 'Second']);
  await expect(page.getByRole('dialog')).toContainText('This kept board is damaged.');
  await expect(page.getByRole('dialog')).toContainText('from a newer Slide & Climb');
  await expectAccessible(page);
  await button(page, 'Delete Third').dblclick();
  await expect(page.locator('.saved-boards b')).toHaveText(['Second']);
  await page.keyboard.press('Escape');
  await button(page, 'Boards').click();
  await button(page, 'Bring it back').click();
  await expect(page.locator('.saved-boards b')).toHaveText(['Third', 'Second']);
  expect(await page.evaluate(() => localStorage.getItem('slideclimb.board.newer'))).toBe(newer);
});

test('with storage full, editing goes on and the address holds the board', async ({ page }) => {
  await page.goto(MINI);
  await enter(page, 'Title', 'Saved in time');
  await expect(page).toHaveURL(/kept=/);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await enter(page, 'Leads to', '23');
  await expect(page.getByText("The browser won't store this board")).toBeVisible();
  await expect(page).toHaveURL(/board=1\.[^&]+$/);
  await page.reload();
  await expect(square(page, 1)).toHaveAccessibleName('1, ladder to 23');
});

test('rules say what they change, and a trap is explained', async ({ page }) => {
  await page.goto('#/snakes/workshop');
  await expect(forecast(page)).toContainText('minutes');
  await choose(page, 'Rules');
  await choose(page, 'A six');
  await expect(forecast(page)).toContainText('shorter');
  await choose(page, 'Nothing');
  await page.getByRole('combobox', { name: 'Dice' }).selectOption({ label: '2 dice' });
  await expect(forecast(page)).toContainText('square 99 is trapped');
  await expectAccessible(page);
  await choose(page, 'Analysis');
  await expect(figure(page, 'Chance of finishing')).toHaveText('63.9%');
  await expect(figure(page, 'Mean rolls')).toHaveText('—');
});

test('the analysis has a chart, a heat map, a fraction and tables to take away', async ({
  page,
}) => {
  await page.goto(MINI);
  await choose(page, 'Analysis');
  await page.getByRole('combobox', { name: 'Players' }).selectOption({ label: '1' });
  await expect(page.getByRole('img', { name: /chart of game length/ })).toBeVisible();
  await expect(square(page, 3)).toHaveAccessibleName('3, ladder to 11, 0 visits a game');
  await page.getByLabel('exact fraction').check();
  await expect(page.getByText('6384583497/447937810')).toBeVisible();
  expect(await save(page, 'Game lengths (CSV)')).toMatch(/^turns,.*\r\n1,0,0\r\n2,0,0\r\n3,0\.0\d/);
  expect((await save(page, 'Transition matrix (CSV)')).trim().split('\r\n')).toHaveLength(27);
  await expectAccessible(page);
});

test('the generator makes the board that Node makes, or says why not', async ({ page }) => {
  await page.goto(MINI);
  await button(page, 'Generate').click();
  await choose(page, 'In turns');
  await enter(page, 'Seed', 'class 3');
  await enter(page, 'Turns for one player', '1');
  await button(page, 'Make a board').click();
  await expect(page.getByRole('alert')).toContainText('turns');
  await enter(page, 'Turns for one player', '30');
  await button(page, 'Make a board').click();
  await expect(button(page, 'Use this board')).toBeEnabled();
  await enter(page, 'Turns for one player', '24');
  await expect(button(page, 'Use this board')).toBeHidden();
  await button(page, 'Make a board').click();
  await expect(button(page, 'Use this board')).toBeEnabled();
  await expectAccessible(page);
  await button(page, 'Use this board').click();
  expect(await boardFile(page)).toBe(
    formatBoard(generateBoard({ squares: 64, turns: 24, seed: 'class 3' })),
  );
});

test('boards are read by file, paste and drop, with notes and refusals', async ({ page }) => {
  const rows = Array.from(mini.jumps, (jump) => jump.join('\t'));
  const buffer = Buffer.from(`\ufeff起点\t终点\r\n${rows.join('\r\n')}`, 'utf16le');
  const dialog = page.getByRole('dialog');
  await page.goto('#/snakes/workshop');
  await button(page, 'Import').click();

  await page.getByLabel('Or paste it here').fill('3 -> 11\n3 -> 12');
  await dialog.getByRole('button', { name: /^Read/ }).click();
  await expect(page.getByRole('alert')).toContainText('Line 2: Two jumps start on square 3');

  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['3 -> 111'], 'long.txt'));
    return transfer;
  });
  await dialog.dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(/long\.txt: .*No size is given/);

  await dialog
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('alert')).toContainText('100 squares are assumed');
  await expectAccessible(page);
  await enter(page, 'Squares, if the file doesn’t say', '25');
  await expect(page.getByRole('alert')).toHaveText('25 squares · 4 ladders · 4 snakes');
  await button(page, 'Use this board').click();
  expect(parseBoard(await boardFile(page)).course.board).toEqual({ ...mini, title: '' });
});

test('a file that is refused late does not replace the board that was pasted after it', async ({
  page,
}) => {
  const ended = new Promise((resolve) =>
    page.on('worker', (worker) => worker.url().includes('decode') && worker.on('close', resolve)),
  );
  const decoder = new Promise<Route>((resolve) => page.route('**/decode-*.js', resolve));
  await page.goto('#/snakes/workshop');
  await button(page, 'Import').click();
  const picture = { name: 'a.png', mimeType: 'image/png', buffer: Buffer.alloc(64) };
  await page.getByLabel('Choose a file').setInputFiles(picture);
  const held = await decoder;
  await page.getByLabel('Or paste it here').fill('3 -> 11');
  await page.getByRole('dialog').getByRole('button', { name: /^Read/ }).click();
  await expect(button(page, 'Use this board')).toBeVisible();

  await held.continue();
  await ended;
  await expect(page.getByRole('alert')).not.toContainText('a.png');
  await expect(button(page, 'Use this board')).toBeVisible();
});

test('printing gives one page with the rules, or a poster', async ({ page }) => {
  await page.goto(`${MINI}&overshoot=bounce`);
  await page.getByRole('grid').waitFor();
  expect(await printedPages(page)).toEqual(['595 by 842']);
  await expect(page.locator('.printout')).toContainText('walk back the rest');
  await button(page, 'Print').click();
  await choose(page, 'Letter');
  await choose(page, '×2');
  await expect(button(page, 'Print 5 sheets')).toBeVisible();
  expect(await printedPages(page)).toEqual(Array(5).fill('612 by 792'));
  await expectAccessible(page);
});

test('the SVG file keeps labels as text, each inside its square', async ({ page, browser }) => {
  const labels = [
    'W'.repeat(200),
    'm w '.repeat(50),
    '说出一种水果，再学猫叫！'.repeat(16),
    '</text><script>x</script>',
    '🍎'.repeat(30),
    'Шалаш Жужжание',
    'Sing',
  ];
  const board = createBoard({
    title: '<b>&',
    squares: 8,
    columns: 8,
    labels: labels.map((text, index) => [index + 1, text]),
  });
  await page.goto(await addressOf('snakes/workshop', createCourse(board)));
  await button(page, 'Print').click();
  const body = await save(page, 'Save as SVG');

  const viewer = await browser.newPage();
  await viewer.route('**/board.svg', (route) =>
    route.fulfill({ body, contentType: 'image/svg+xml' }),
  );
  await viewer.goto('board.svg');
  await expect(viewer).toHaveTitle('<b>&');
  const drawn = await viewer.locator('.labels text').evaluateAll((texts: SVGTextElement[]) =>
    texts.map((text) => {
      const { x, y, width, height } = text.getBBox();
      const squares = [x, x + width, y, y + height].map((edge) => Math.floor(edge / 100));
      return { text: text.textContent.replaceAll(' ', ''), squares };
    }),
  );
  expect(drawn).toEqual(
    labels.map((text, index) => ({
      text: text.replaceAll(' ', ''),
      squares: [index, index, 0, 0],
    })),
  );
  await viewer.close();
});
