import { expect, it } from 'vitest';
import { seededRandom } from '#core/chance';
import { packText } from '#core/packed-text';
import { loadRecord } from '#core/record';
import { ROOM_LIMITS } from '#online/limits';
import { outcome, startServer, until } from '#online/testing/server';
import { snakesGame } from '#snakes/game';
import { LONGEST_QUESTION } from '#snakes/rules/question';

const packed = (board) =>
  packText(JSON.stringify({ version: 3, squares: 25, jumps: {}, ...board }));
const WHALE = {
  ask: 'Which is a mammal?',
  choices: ['Shark', 'Blue\nwhale', 'Bat'],
  answer: 'Blue\nwhale',
  accept: ['Bat'],
  explain: 'It breathes air.',
};
const SPELLING = { ask: 'Needed?', answer: 'necessary' };

/** The teacher watches, and skips Ann, so that Bo is asked. Cy comes next. */
async function askBo(question) {
  const { create, join } = await startServer();
  const board = await packed({ spareQuestions: [question] });
  const teacher = await create({ options: { board, ask: 'turn' }, watch: true });
  await join(teacher, { name: 'Ann' });
  const [bo, cy] = [await join(teacher, { name: 'Bo' }), await join(teacher, { name: 'Cy' })];
  await teacher.start();
  await teacher.skip(teacher.view.players[0].id);
  await Promise.all([bo, cy].map((room) => until(room, ({ turn }) => turn === 2)));
  return { teacher, bo, cy };
}

it.each([
  [WHALE, 'Blue\nwhale', 'right', 2, []],
  [WHALE, 'Bat', 'right', 2, []],
  [WHALE, 'Shark', 'wrong', 3, [{ asked: 1, missed: 1, unsure: 0, ...WHALE }]],
  [SPELLING, 'Necessary.', 'right', 2, []],
  [SPELLING, 'neccessary', 'unsure', 2, [{ asked: 1, missed: 0, unsure: 1 }]],
])(
  'marks an answer for all to see, and needs no judge: %#',
  async (asked, said, mark, turn, missed) => {
    const { bo, cy } = await askBo(asked);
    expect(await outcome(bo.play('next'))).toBe('not-marked');
    expect(await outcome(bo.play('unsure'))).toBe('question-open');
    await bo.play('reveal', { said });
    await bo.play('reveal', { said: asked.answer });
    const { question } = await until(cy, (view) => view.question.revealed);
    expect(question).toMatchObject({ ...asked, said, mark });
    expect(bo.view.question).toMatchObject({ said, mark });
    expect(await outcome(cy.play('next'))).toBe('not-your-turn');
    await bo.play('next');
    expect(bo.view).toMatchObject({ turn, missed });
    expect(JSON.parse(JSON.stringify(bo.view))).toStrictEqual(bo.view);
  },
);

it('lets another player overrule a mark, and only until play goes on', async () => {
  const { bo, cy } = await askBo(SPELLING);
  await bo.play('reveal', { said: 'required' });
  expect(await outcome(bo.play('right'))).toBe('not-the-judge');
  const after = bo.view.moves;
  await cy.play('right', { after });
  expect(cy.view).toMatchObject({ turn: 2, question: null, missed: [] });
  expect(await outcome(bo.play('next', { after }))).toBe('game-moved-on');
});

it.each([
  ['is skipped', ({ teacher }) => teacher.skip(teacher.view.players[1].id)],
  ['leaves', ({ bo }) => bo.leave()],
  ['sees the game ended', ({ teacher }) => teacher.end()],
])('keeps the mark of a player who %s', async (_, interrupt) => {
  const table = await askBo(WHALE);
  await table.bo.play('reveal', { said: 'Shark' });
  await interrupt(table);
  const view = await until(table.cy, ({ turn }) => turn !== 2);
  expect(view.missed).toMatchObject([{ asked: 1, missed: 1 }]);
});

it('leaves a question with no key to a person', async () => {
  const { bo, cy } = await askBo({ ask: 'Name a fruit', explain: 'Any will do.' });
  expect(bo.view.question).toMatchObject({ hasKey: false, explain: null });
  await bo.play('reveal', { said: 'Plum' });
  expect(bo.view.question).toMatchObject({ said: 'Plum', mark: null, explain: 'Any will do.' });
  expect(await outcome(bo.play('next'))).toBe('not-marked');
  await cy.play('wrong');
  expect(cy.view).toMatchObject({ turn: 3, missed: [{ missed: 1, answer: null }] });
});

it('takes the longest choice as an answer', async () => {
  const answer = 'x'.repeat(LONGEST_QUESTION);
  const { bo } = await askBo({ ask: 'Which?', choices: ['y', answer], answer });
  await bo.play('reveal', { said: answer });
  expect(bo.view.question.mark).toBe('right');
});

/** Question n has the key `key-n-`, and so on. Some lie on squares, and the rest are spare. */
function numbered(count) {
  const all = Array.from({ length: count }, (_, n) => ({
    ask: `${n}?`,
    answer: `key-${n}-`,
    accept: [`also-${n}-`],
    explain: `why-${n}-`,
  }));
  return packed({ questions: { 2: all[0], 5: all[1] }, spareQuestions: all.slice(2) });
}

it.each(['turn', 'squares'])(
  'sends no solution before its question is answered: %s',
  async (ask) => {
    const { create, join, socket } = await startServer();
    const ann = await create({ options: { board: await numbered(40), ask, dice: 'cycle' } });
    const bo = await join(ann, { name: 'Bo' });
    await ann.start();
    const answered = new Set();
    const entries = [];
    const wire = socket().on('update', (entry) => entries.push(entry));
    let { view } = ann;
    while (view.phase === 'playing') {
      const states = await Promise.all(
        [ann, bo].map(({ code, seat }) => wire.ask({ kind: 'sync', code, seat })),
      );
      const sent = JSON.stringify([states, entries, ann.view, bo.view]);
      const known = [...sent.matchAll(/(?:key|also|why)-(\d+)-/g)].map((match) => `${match[1]}?`);
      expect(new Set(known)).toEqual(answered);
      const mover = view.turn === 1 ? ann : bo;
      if (view.question) {
        answered.add(view.question.ask);
        await mover.play('reveal', { said: `also-${parseInt(view.question.ask)}-` });
        await mover.play('next');
      } else await mover.play('roll');
      view = mover.view;
    }
    expect(answered.size).toBeGreaterThan(0);
  },
);

it('asks a class a question every turn, which every device and record tells alike', async () => {
  const { create, join } = await startServer();
  const options = { board: await numbered(12), ask: 'turn' };
  const teacher = await create({ options, watch: true, groupSize: 2 });
  const pupils = await Promise.all(['A', 'B', 'C', 'D'].map((name) => join(teacher, { name })));
  await teacher.start();
  const random = seededRandom('class');
  const given = [[], []];
  const play = async (pupil) => {
    for (;;) {
      const { question, turn, group } = await until(
        pupil,
        (view) => view.phase !== 'lobby' && (view.turn ?? view.you) === view.you,
      );
      if (!turn) return;
      if (!question) {
        await pupil.play('roll');
        continue;
      }
      const index = parseInt(question.ask);
      const answer = random.below(3) === 0 ? 'wrong' : 'right';
      given[group - 1].push({ index, answer });
      await pupil.play('reveal', { said: answer === 'right' ? `key-${index}-` : 'no idea' });
      await pupil.play('next');
    }
  };
  await Promise.all(pupils.map(play));
  const { missed } = await until(teacher, ({ phase }) => phase === 'over');

  const answersIn = (history) =>
    [...history.transitions()].flatMap(({ events }) =>
      events.filter(({ kind }) => kind === 'answered'),
    );
  for (const pupil of pupils) {
    const { group } = pupil.view;
    const record = loadRecord(snakesGame, pupil.records()[0]);
    for (const history of [pupil.history(), teacher.history(group), record])
      expect(answersIn(history)).toMatchObject(given[group - 1]);
  }
  const all = given.flat();
  const counts = Array.from({ length: 12 }, (_, index) => ({
    index,
    explain: `why-${index}-`,
    asked: all.filter((each) => each.index === index).length,
    missed: all.filter((each) => each.index === index && each.answer === 'wrong').length,
  }));
  expect(missed.toSorted((a, b) => a.index - b.index)).toMatchObject(
    counts.filter((each) => each.missed > 0),
  );
});

it('holds 600 long questions in a script of three bytes to the letter', async () => {
  const random = seededRandom('hindi');
  const word = () =>
    String.fromCharCode(...Array.from({ length: 5 }, () => 0x915 + random.below(36)));
  const vocabulary = Array.from({ length: 3000 }, word);
  const words = (count) =>
    Array.from({ length: count }, () => vocabulary[random.below(3000)]).join(' ');
  const spareQuestions = Array.from({ length: 600 }, () => {
    const choices = [words(4), words(4), words(4), words(4)];
    return { ask: words(20), choices, answer: choices[2], explain: words(30) };
  });
  expect(Buffer.byteLength(JSON.stringify(spareQuestions))).toBeGreaterThan(ROOM_LIMITS.bytes);
  const { create } = await startServer();
  const ann = await create({ options: { board: await packed({ spareQuestions }), ask: 'turn' } });
  await ann.start();
  await ann.play('reveal', { said: ann.view.question.choices[2] });
  expect(ann.view.question.mark).toBe('right');
});
