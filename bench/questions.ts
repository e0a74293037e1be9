// How soon a list of questions is read: by the library, by the command and in the page.
import { execFileSync } from 'node:child_process';
import { chromium } from '@playwright/test';
import { formatQuestions, parseQuestions, type Question } from '#snakes/index';
import { findChromium } from '../e2e/support/browsers.ts';
import { serveApp } from '../e2e/support/server.ts';
import { medianMs, percentile, printTable, QUICK } from './report.ts';

const RUNS = QUICK ? 1 : 5;
const COMMAND = ['dist/terminal/cli/main.js', 'snakes', 'questions', '-', '--json'];

function quiz(count: number): Required<Omit<Question, 'accept'>>[] {
  return Array.from({ length: count }, (_, index) => {
    const choices = [0, 1, 2, 3].map((more) => `About ${7 * index + more} kilometres`);
    const ask = `A train goes ${index} km in an hour. How far does it go in seven hours?`;
    return { ask, choices, answer: choices[index % 4], explain: 'Multiply the speed by the time.' };
  });
}

type Quiz = ReturnType<typeof quiz>;

const FORMS: Record<string, (questions: Quiz) => string> = {
  'CSV, no header': (questions) =>
    questions.map(({ ask, choices }, at) => [ask, ...choices, 'ABCD'[at % 4]].join()).join('\n'),
  Typed: (questions) =>
    questions
      .flatMap(({ ask, choices, explain }, at) => [
        `${at + 1}. ${ask}`,
        ...choices.map((choice, index) => `${'abcd'[index]}) ${choice}`),
        `Answer: ${'abcd'[at % 4]}`,
        `Explanation: ${explain}`,
      ])
      .join('\n'),
  JSON: (questions) => JSON.stringify(questions),
  GIFT: (questions) => formatQuestions(questions, 'gift'),
};

const server = await serveApp();
const browser = await chromium.launch({ executablePath: findChromium() });

/** From choosing the file to seeing its questions, in a page that has read no file before. */
async function pageMs(buffer: Buffer, count: number): Promise<number> {
  const page = await browser.newPage({
    baseURL: server.url,
    locale: 'en',
    serviceWorkers: 'block',
  });
  await page.goto('#/snakes/workshop?board=mini');
  await page.getByRole('button', { name: 'Bring questions' }).click();
  const shown = page.waitForFunction(
    (digits) => document.querySelector('dialog h3')?.textContent?.replace(/\D/g, '') === digits,
    String(count),
  );
  const start = performance.now();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'quiz.txt', mimeType: 'text/plain', buffer });
  await shown;
  const ms = performance.now() - start;
  await page.close();
  return ms;
}

try {
  const rows = [];
  for (const [form, write] of Object.entries(FORMS)) {
    for (const count of QUICK ? [25] : [25, 2500]) {
      const input = Buffer.from(write(quiz(count)));
      const inPage: number[] = [];
      while (inPage.length < RUNS) inPage.push(await pageMs(input, count));
      rows.push({
        Form: form,
        Questions: count,
        Library: medianMs(() => parseQuestions(input), RUNS),
        Command: medianMs(
          () =>
            execFileSync(process.execPath, COMMAND, { input, stdio: 'pipe', maxBuffer: 2 ** 24 }),
          RUNS,
        ),
        Page: percentile(inPage, 0.5),
      });
    }
  }
  printTable('Reading questions with four choices, ms', rows);
} finally {
  await browser.close();
  server.close();
}
