import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { isMoodleXml, readMoodleXml } from './moodle.ts';

const sample = readFileSync(new URL('../fixtures/questions/moodle.xml', import.meta.url), 'utf8');

test('each kind of question is read, or named by its line', () => {
  const { title, entries, notes } = readMoodleXml(sample);
  const young = ['calf', 'kitten'];
  expect(title).toBe('Animals');
  expect(entries).toEqual([
    {
      line: 7,
      ask: 'Which is a mammal?',
      right: ['Whale'],
      choices: ['Shark', 'Whale'],
      explain: 'It breathes O₂.',
    },
    { line: 17, ask: 'Is 2 <b> 3?', right: ['False'], choices: ['True', 'False'] },
    { line: 22, ask: 'A young frog is a…', right: ['tadpole', 'polliwog'], choices: [] },
    { line: 28, ask: 'Metres in a fathom?', right: ['1.80'], choices: [], explain: '1.80 ± 0.05' },
    { line: 38, ask: 'Its young?\ncat', right: ['kitten'], choices: young },
    { line: 38, ask: 'Its young?\ncow', right: ['calf'], choices: young },
    { line: 43, ask: 'Describe a whale.', right: [], choices: [] },
  ]);
  expect(notes.map(({ code, values }) => [code, values.list])).toEqual([
    ['unreadable', '35'],
    ['unplayable', '32'],
    ['lostMedia', '7'],
    ['tolerance', '28'],
  ]);
});

test('the data of pictures is passed over', () => {
  const data = 'QUJD'.repeat(1_000_000);
  const heavy = sample
    .replace('iVBORw0KGgo=', data)
    .replace('@@PLUGINFILE@@/sea.png', `data:image/png;base64,${data}`);
  expect(readMoodleXml(heavy)).toEqual(readMoodleXml(sample));
});

test('a file that is cut short anywhere is refused', () => {
  for (let length = 0; length < sample.trimEnd().length; length += 7) {
    expect(refusalOf(() => readMoodleXml(sample.slice(0, length))).code).toBe('cut-short');
  }
});

test('other XML is not taken for it', () => {
  const others = ['<quiz><question>Why?</question></quiz>', '<board/>', 'What is <quiz> for?'];
  expect([sample, ...others].map(isMoodleXml)).toEqual([true, false, false, false]);
});

test('an entity of HTML needs no escaping', () => {
  const xml = `<quiz><question type="essay"><questiontext format="html">
    <text>2 &times; 3 &amp;lt; 7?</text></questiontext></question></quiz>`;
  expect(readMoodleXml(xml).entries.map(({ ask }) => ask)).toEqual(['2 × 3 < 7?']);
});
