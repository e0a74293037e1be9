import { copyFileSync, readFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { seededRandom } from '#core/chance';
import { packText } from '#core/packed-text';
import { joinRoom } from '#online/index';
import { DAY, MINUTE, ROOM_LIMITS } from '#online/limits';
import { outcome, startServer, until, wait } from '#online/testing/server';
import { scratchFolder } from '../../../../tests/support/command.ts';
import { openNetwork } from '../../../../tests/support/network.ts';

const QUESTIONS = [
  ...['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot'].map((word, index) => ({
    ask: `Word ${index}?`,
    answer: `key${word}`,
    explain: `because-${word}`,
  })),
  { ask: 'Name a fruit' },
];
const keyOf = ({ view }) => QUESTIONS.find(({ ask }) => ask === view.question.ask).answer;
const boardOf = (spareQuestions, more = {}) =>
  packText(JSON.stringify({ version: 3, squares: 25, jumps: { 3: 11 }, spareQuestions, ...more }));

async function open({
  quiz = { minutes: 10 },
  names = ['Ann', 'Bo'],
  questions = QUESTIONS,
  board = {},
} = {}) {
  const server = await startServer();
  const teacher = await server.create({
    options: { board: await boardOf(questions, board) },
    quiz,
    name: 'Teacher',
  });
  const pupils = [];
  for (const name of names) pupils.push(await server.join(teacher, { name }));
  return { ...server, teacher, pupils };
}

async function begin(wanted) {
  const opened = await open(wanted);
  await opened.teacher.start();
  for (const pupil of opened.pupils) await until(pupil, ({ question }) => question);
  return opened;
}

/** Answers and rolls, or waits out the pause. */
async function turn(pupil, said = keyOf(pupil)) {
  const { ask } = pupil.view.question;
  const { mark } = await pupil.answer(said);
  if (mark === 'wrong') wait(4500);
  else await pupil.play('roll');
  return { ask, said, mark };
}

/** A die that always shows 1, on a bare board, so that a pupil's score counts their rolls. */
const ONES = { jumps: {}, squares: 4, rules: { dice: '1d1' } };

it('asks, marks, pauses after a miss, and rolls only after a right answer', async () => {
  const {
    pupils: [ann],
    teacher,
  } = await begin();
  const asked = QUESTIONS.find(({ ask }) => ask === ann.view.question.ask);
  expect(ann.view.question).toStrictEqual({ ask: asked.ask });
  expect(teacher.view.quiz.counts).toEqual({ asked: 6, givenChoices: 0, leftOut: 1 });
  expect(await outcome(ann.play('roll'))).toBe('question-open');

  expect(await ann.answer(' no ')).toEqual({ ...asked, said: 'no', mark: 'wrong' });
  expect(ann.view).not.toHaveProperty('question');
  expect([await outcome(ann.answer('again')), await outcome(ann.play('roll'))]).toEqual([
    'question-later',
    'question-open',
  ]);
  // Nothing comes from the server when the pause ends.
  await until(ann, ({ question }) => question);
  expect(ann.view.question.ask).not.toBe(asked.ask);

  const twice = [ann.answer(keyOf(ann)), ann.answer('double tap')];
  expect(await Promise.all(twice.map(outcome))).toEqual(['done', 'game-moved-on']);
  expect([ann.view.question, ann.view.quiz.own.canRoll]).toEqual([undefined, true]);
  expect(await outcome(ann.answer('early'))).toBe('roll-first');
  await ann.play('roll');
  expect(ann.view.players[0].square).toBeGreaterThan(0);
  for (const word of ['right', 'next', 'reveal'])
    expect(await outcome(ann.play(word))).toBe('not-a-move');
  expect(await outcome(teacher.judge(1, 'right'))).toBe('not-playing');
  expect(await outcome(ann.report())).toBe('host-only');
  expect([ann.records(), ann.markBooks()]).toEqual([[], []]);
}, 15_000);

it.each([2, 12])("gives the test's own tally as the report, for %i pupils", async (count) => {
  const names = Array.from({ length: count }, (_, index) => `P${index}`);
  const { pupils, teacher, join } = await begin({ names, quiz: { minutes: 60 } });
  const random = seededRandom(count);
  const tally = names.map(() => []);
  for (let step = 0; step < 80; step++) {
    if (step === 30) {
      pupils.push(await join(teacher, { name: 'Late' }));
      names.push('Late');
      tally.push([]);
    }
    const index = random.below(pupils.length);
    if (step % 10 === 0) {
      pupils[index].close();
      pupils[index] = await join(teacher, { seat: pupils[index].seat });
    }
    const key = keyOf(pupils[index]);
    const [said, mark] = [
      [key, 'right'],
      [key.toUpperCase(), 'right'],
      [`${key}z`, 'unsure'],
      ['no', 'wrong'],
      ['', 'wrong'],
    ][random.below(5)];
    tally[index].push({ ...(await turn(pupils[index], said)), mark });
  }
  await teacher.end();
  const report = await teacher.report();
  const marked = (answers, mark) => answers.filter((answer) => answer.mark === mark).length;
  expect(report.pupils).toMatchObject(
    tally.map((answers, index) => ({
      name: names[index],
      answered: answers.length,
      right: marked(answers, 'right'),
      answers,
    })),
  );
  for (const { ask, answered, right, rightFirstTime, wrongAnswers } of report.questions) {
    const given = tally.flat().filter((answer) => answer.ask === ask);
    const firsts = tally.flatMap((answers) => answers.find((answer) => answer.ask === ask) ?? []);
    expect([answered, right, rightFirstTime]).toEqual([
      given.length,
      marked(given, 'right'),
      marked(firsts, 'right'),
    ]);
    for (const { said, count: times } of wrongAnswers)
      expect(times).toBe(given.filter((answer) => answer.said === said).length);
  }
  expect(report.questions).toHaveLength(6);
  // Every device ends with the same places.
  const places = ({ view }) => view.players.map(({ laps, square, rank }) => [laps, square, rank]);
  for (const pupil of pupils) {
    await until(pupil, ({ phase }) => phase === 'over');
    expect(places(pupil)).toEqual(places(teacher));
  }
});

it.each([
  [{ minutes: 10 }, 1],
  [{ minutes: 10 }, 10],
  [{ days: 2, questions: 9 }, 1],
])(
  "sends a pupil no key before they answer, and nobody else's answer: %j with %i others",
  async (quiz, others) => {
    const names = Array.from({ length: others }, (_, index) => `P${index}`);
    const {
      pupils: [other],
      teacher,
      port,
    } = await begin({ quiz, names });
    const network = await openNetwork(port);
    onTestFinished(network.close);
    const url = `http://127.0.0.1:${network.port}/`;
    const watcher = await joinRoom(url, teacher.code, { watch: true });
    let ann = await joinRoom(url, teacher.code, { name: 'Ann' });
    onTestFinished(() => [ann, watcher].forEach((room) => room.close()));
    const answered = new Set();
    let received = '';
    for (let step = 0; step < 5; step++) {
      await turn(other, step % 2 ? keyOf(other) : 'private-miss');
      if (step === 2)
        await teacher.settle(
          (await teacher.report()).questions.flatMap((each) => each.wrongAnswers)[0],
          'right',
        );
      ann.close();
      ann = await joinRoom(url, teacher.code, { seat: ann.seat });
      received += network.takeReceived() + JSON.stringify([ann.view, watcher.view]);
      const held = QUESTIONS.filter(
        ({ answer, explain }) =>
          answer && (received.includes(answer) || received.includes(explain)),
      );
      expect(new Set(held.map(({ ask }) => ask))).toEqual(answered);
      answered.add((await turn(ann)).ask);
    }
    expect(received).not.toMatch(/private-miss|"wrong"/);
    // In homework, not even how the others stand is sent.
    const isLive = 'minutes' in quiz;
    expect(ann.view.players.length > 1).toBe(isLive);
    expect(isLive || !received.includes('"table":0')).toBe(true);
  },
);

it('settles an answer for everyone who gave it, even after the end', async () => {
  const questions = [{ ask: 'Needed?', answer: 'necessary' }];
  const { pupils, teacher } = await begin({ questions, names: ['Ann', 'Bo', 'Cy'] });
  for (const [index, said] of ['neccessary', 'Neccessary', 'vital'].entries())
    await turn(pupils[index], said);
  await teacher.end();
  const places = teacher.view.players;
  const rights = async () => (await teacher.report()).pupils.map(({ right }) => right);
  const {
    toSettle,
    questions: [{ wrongAnswers }],
  } = await teacher.report();
  expect([toSettle, await rights()]).toMatchObject([[{ said: 'neccessary', count: 2 }], [0, 0, 0]]);
  expect(await outcome(pupils[0].settle(toSettle[0], 'right'))).toBe('host-only');
  expect(await outcome(teacher.settle({ round: 1, question: 0, said: 'unsaid' }, 'right'))).toBe(
    'no-such-answer',
  );
  await teacher.settle(toSettle[0], 'right');
  await teacher.settle(wrongAnswers[0], 'right');
  expect(await rights()).toEqual([1, 1, 1]);
  await until(pupils[1], ({ quiz }) => quiz.own.right === 1);
  await teacher.settle(toSettle[0], 'wrong');
  expect([await rights(), (await teacher.report()).toSettle]).toEqual([[0, 0, 1], []]);
  expect(teacher.view.players).toEqual(places);
});

it('marks later answers by a verdict, and changes only the round that a verdict is given in', async () => {
  const {
    pupils: [ann],
    teacher,
  } = await begin({ questions: [{ ask: 'Bike?', answer: 'le vélo / la bicyclette' }] });
  expect((await turn(ann, 'le vélo')).mark).toBe('wrong');
  await teacher.settle((await teacher.report()).questions[0].wrongAnswers[0], 'right');
  expect((await turn(ann, 'Le vélo')).mark).toBe('right');
  await teacher.end();
  await teacher.start();
  await until(ann, ({ round }) => round === 2);
  expect((await turn(ann, 'le vélo')).mark).toBe('right');
  await teacher.settle((await teacher.report()).settled[0], 'wrong');
  expect([(await teacher.report(1)).right, (await teacher.report(2)).right]).toEqual([2, 0]);
  expect((await turn(ann, 'le vélo')).mark).toBe('wrong');
});

it('stops the clock while it is paused, takes more time, and ends by itself', async () => {
  const {
    pupils: [ann],
    teacher,
  } = await begin({ quiz: { minutes: 1 } });
  const key = keyOf(ann);
  expect(await outcome(ann.pause())).toBe('host-only');
  await teacher.pause();
  wait(30 * MINUTE);
  await teacher.addTime(2);
  expect(await outcome(ann.answer(key))).toBe('paused');
  expect([ann.view.phase, ann.view.question]).toEqual(['playing', undefined]);
  expect(await outcome(teacher.addTime(ROOM_LIMITS.quizMinutes))).toBe('too-much-time');
  await teacher.pause(false);
  expect(Math.round((teacher.view.endsAt - Date.now()) / MINUTE)).toBe(3);
  wait(2 * MINUTE);
  expect((await ann.answer(key)).mark).toBe('right');
  wait(2 * MINUTE);
  expect(await outcome(ann.play('roll'))).toBe('game-over');
  expect((await teacher.report()).pupils[0]).toMatchObject({ answered: 1, right: 1, square: 0 });
  expect([teacher.view.phase, teacher.results()[0].winners]).toEqual(['over', []]);
});

it('names the upper half as leaders by laps and then by square, and never the last', async () => {
  const { pupils, teacher } = await begin({ names: ['Ann', 'Bo', 'Cy', 'Di', 'Ed'], board: ONES });
  const leaders = async (...rolls) => {
    for (const [index, count] of rolls.entries())
      for (let roll = 0; roll < count; roll++) await turn(pupils[index]);
    await teacher.report();
    return teacher.view.quiz.leaders.map(
      ({ name, rank, laps, square }) => `${rank} ${name} ${laps}+${square}`,
    );
  };
  expect(await leaders()).toEqual([]);
  expect(await leaders(1, 1, 1, 1, 2)).toEqual(['1 Ed 0+2']);
  expect(await leaders(2, 4, 1, 0, 1)).toEqual(['1 Bo 1+1', '2 Ann 0+3', '2 Ed 0+3']);
  await teacher.end();
  await teacher.remove(pupils[1].view.players[1].id);
  expect(teacher.results()[0].winners).toMatchObject([{ id: 3, name: '' }]);
  await teacher.start();
  expect([
    await leaders(),
    (await teacher.report()).answered,
    (await teacher.report(1)).answered,
  ]).toEqual([[], 0, 14]);
});

it('deals teams evenly, lets pupils choose, and ranks teams by their means', async () => {
  const { pupils, teacher, join } = await open({ names: 'ABCDEFG'.split(''), board: ONES });
  const sizes = () =>
    [1, 2, 3].map((team) => teacher.view.players.filter((pupil) => pupil.team === team).length);
  await teacher.setTeams(3);
  expect(sizes()).toEqual([3, 2, 2]);
  expect(await outcome(pupils[0].joinTeam(1))).toBe('teams-fixed');
  await teacher.setTeams(3, { chosen: true });
  expect(await outcome(pupils[0].joinTeam(4))).toBe('no-such-team');
  for (const [index, team] of [1, 1, 1, 1, 2, 2, 3].entries()) await pupils[index].joinTeam(team);
  await teacher.start();
  expect(await outcome(pupils[0].joinTeam(2))).toBe('teams-fixed');
  await join(teacher, { name: 'Late' });
  for (const index of [0, 1, 2, 4, 4]) await turn(pupils[index]);
  await teacher.end();
  const standing = [
    { team: 2, score: 1, rank: 1 },
    { team: 1, score: 0.75, rank: 2 },
  ];
  expect([sizes(), teacher.view.quiz.leadingTeams]).toEqual([[4, 2, 2], standing]);
  await teacher.setTeams(0);
  expect(teacher.view.quiz.leadingTeams).toEqual(standing);
});

it('leaves a removed pupil out of the report, until they are let back in', async () => {
  const {
    pupils: [ann],
    teacher,
    join,
  } = await begin();
  await turn(ann);
  await teacher.remove(2);
  expect((await teacher.report()).pupils).toMatchObject([{ name: 'Bo' }]);
  await teacher.admit(2);
  await turn(await join(teacher, { seat: ann.seat, name: 'Anna' }));
  expect((await teacher.report()).pupils).toMatchObject([
    { name: 'Anna', right: 2 },
    { name: 'Bo' },
  ]);
});

it('lets only the teacher change a name that stands over answers', async () => {
  const {
    pupils: [ann],
    teacher,
    join,
  } = await begin();
  await ann.rename('Anna');
  await turn(ann);
  expect(await outcome(ann.rename('Not me'))).toBe('names-fixed');
  await ann.leave();
  await join(teacher, { seat: ann.seat, name: 'Not me' });
  expect((await teacher.report()).pupils[0].name).toBe('Anna');
  await teacher.rename('Anna B', 2);
  expect((await teacher.report()).pupils[0].name).toBe('Anna B');
});

it.each([
  [4, 2],
  [3, 1],
])('with %i pupils in two teams, shows %i of the teams', async (count, shown) => {
  const { pupils, teacher } = await open({ names: 'ABCD'.slice(0, count).split('') });
  await teacher.setTeams(2);
  await teacher.start();
  await until(pupils[0], ({ question }) => question);
  await turn(pupils[0]);
  await teacher.report();
  expect(teacher.view.quiz.leadingTeams).toHaveLength(shown);
});

it('keeps homework open for days, for so many answers each', async () => {
  const {
    pupils: [ann],
    teacher,
    join,
  } = await open({ quiz: { days: 3, questions: 2 }, names: ['Ann'] });
  await turn(ann, 'no');
  wait(2 * DAY);
  await turn(ann);
  expect([ann.view.question, ann.view.players[0].finished]).toEqual([undefined, true]);
  expect(ann.view.quiz.own).toMatchObject({ answered: 2, right: 1, missed: [{ said: 'no' }] });
  expect(await outcome(ann.answer('more'))).toBe('your-game-over');
  const bo = await join(teacher, { name: 'Bo' });
  await turn(bo);
  await turn(bo, 'no');
  expect(bo.view.players).toMatchObject([{ name: 'Bo', finished: true }]);
  const cy = await join(teacher, { name: 'Cy' });
  wait(DAY + MINUTE);
  expect(await outcome(cy.answer('late'))).toBe('game-over');
  expect((await teacher.report()).pupils.map(({ answered }) => answered)).toEqual([2, 2, 0]);
});

it('refuses what is too long, too fast or no quiz with a sentence, and goes on for the others', async () => {
  const {
    pupils: [ann, bo],
    teacher,
    create,
    socket,
  } = await begin();
  await expect(ann.answer('x'.repeat(1001))).rejects.toThrow('up to 1,000 characters');
  await expect(ann.answer('x'.repeat(600_000))).rejects.toThrow('too large');
  const raw = socket();
  const message = {
    kind: 'act',
    code: ann.code,
    seat: ann.seat,
    action: { kind: 'play', words: ['answer'], said: 'spam' },
  };
  const flood = Promise.all(Array.from({ length: 400 }, () => raw.ask(message)));
  expect((await turn(bo)).mark).toBe('right');
  const codes = (await flood).map(({ refused, later }) => (refused ?? later)?.code ?? 'done');
  expect(new Set(codes)).toEqual(new Set(['done', 'question-later', 'too-fast']));
  expect((await teacher.report()).pupils.map(({ answered }) => answered)).toEqual([1, 1]);

  const options = { board: await boardOf(QUESTIONS) };
  for (const [wanted, code] of [
    [{ options: { board: 'mini' }, quiz: { minutes: 5 } }, 'no-keys'],
    [{ options, quiz: { minutes: 0 } }, 'bad-shape'],
    [{ options, quiz: { days: 29, questions: 5 } }, 'bad-shape'],
    [{ options, quiz: { days: 1 } }, 'missing-field'],
    [{ options, quiz: { minutes: 5 }, groupSize: 2 }, 'not-for-this-game'],
    [{ game: '2048', quiz: { minutes: 5 } }, 'not-for-this-game'],
  ])
    expect(await outcome(create(wanted))).toBe(code);
  const plain = await create();
  const actions = [plain.answer('56'), plain.pause(), plain.report()].map(outcome);
  expect(new Set(await Promise.all(actions))).toEqual(new Set(['not-a-quiz']));
});

it('opens a quiz that version 3 stored', async () => {
  const fixture = (ending) => new URL(`fixtures/rooms-v3-quiz.${ending}`, import.meta.url);
  const { code, seats, at, report } = JSON.parse(readFileSync(fixture('json'), 'utf8'));
  const file = joinPath(scratchFolder(), 'rooms.sqlite');
  copyFileSync(fixture('sqlite'), file);
  vi.setSystemTime(at);
  wait(MINUTE);
  const { join } = await startServer({ file });
  const [teacher, ann] = [
    await join({ code }, { seat: seats[0] }),
    await join({ code }, { seat: seats[1] }),
  ];
  expect(await teacher.report()).toMatchObject(report);
  await teacher.pause(false);
  await until(ann, ({ question }) => question);
  expect((await turn(ann)).mark).toBe('right');
});
