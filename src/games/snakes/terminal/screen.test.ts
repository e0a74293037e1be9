import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { startGame } from '#play/playable';
import { classic, createBoard, mini } from '#snakes/rules/board';
import { createRules } from '#snakes/rules/house-rules';
import { checkOptions } from '#snakes/rules/play';
import { quizBoard } from '#snakes/testing/courses';
import { widthOf } from '#terminal/kit/layout';
import { openScreen } from '#terminal/kit/testing/screen';
import { drawBoard } from './board-view.ts';
import { framesOf } from './controls.ts';
import { snakesView } from './view.ts';

const cycle = createRules({ dice: 'cycle' });
const play = (wanted, language = 'en') =>
  openScreen(
    snakesView,
    { history: startGame(snakesView, checkOptions(wanted), '1') },
    { language },
  );

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the board', () => {
  const draw = (board, squares, width = 50, height = 20) =>
    drawBoard(board, { squares, focus: 0 }, { width, height }).join('\n');

  it('winds from the bottom left, and shows every jump and where it leads', () => {
    const picture = draw(classic, [0]);
    const numbers = picture.split('\n').map((line) => line.match(/\d+/g)?.join(' '));
    expect([numbers[0], numbers[18]]).toEqual([
      '100 99 98 97 96 95 94 93 92 91',
      '1 2 3 4 5 6 7 8 9 10',
    ]);
    for (const [from, to] of classic.jumps)
      expect(picture).toContain(`${to > from ? '↑' : '↓'}${to}`);
    expect(picture).toMatch(/[⠁-⣿]/);
  });

  it('shows all eight tokens on one square, even at its smallest', () => {
    expect(new Set(draw(classic, Array(8).fill(55), 40).match(/[●▲■◆★▼✚✦]/g)).size).toBe(8);
  });

  it('follows the token on a board too large to show', () => {
    for (const columns of [1, 50, 2500]) {
      const board = createBoard({ squares: 2500, columns, jumps: [[2, 2499]] });
      for (const square of [1, 1234, 2500]) expect(draw(board, [square])).toContain('●');
    }
  });

  it.each(['en', 'zh'])('fits every window in %s, with the longest names', (language) => {
    const players = Array(8).fill({ name: '名'.repeat(40) });
    const { text, press } = play({ players, rules: createRules({ dice: '4d100' }) }, language);
    press('space space space');
    vi.runAllTimers();
    for (const [width, height] of [
      [200, 60],
      [80, 24],
      [70, 10],
      [42, 12],
      [24, 6],
    ]) {
      const lines = text(width, height).split('\n');
      expect(lines).toHaveLength(height);
      expect(widthOf(lines)).toBeLessThanOrEqual(width);
    }
  });
});

it('a token hops to the end, bounces, and waits on the snake', () => {
  const events = [
    { kind: 'moved', player: 1, from: 23, to: 24, turnsAt: 25 },
    { kind: 'snake', player: 1, from: 24, to: 16 },
  ];
  expect(framesOf([7, 23], events).map(([, square]) => square)).toEqual([
    24, 25, 24, 24, 24, 24, 24,
  ]);
});

describe('play', () => {
  it('takes every key of the reference game, however fast they come', () => {
    const { press, text, session } = play({ board: mini, rules: cycle });
    press('space '.repeat(20));
    vi.runAllTimers();
    expect(session.history.cursor).toBe(16);
    expect(text()).toContain('Player 1 wins');
  });

  it('lets the computer roll, and undo goes back to the person', () => {
    const { press, session } = play({ players: [{}, { computer: true }, { computer: true }] });
    press('space');
    vi.runAllTimers();
    const { state } = session.history;
    expect(state.rolls).toBe(3);
    press('u');
    vi.runAllTimers();
    expect(session.history.cursor).toBe(0);
    press('r');
    vi.runAllTimers();
    expect(session.history.state).toEqual(state);
  });

  it('stops the computer in a game that can never end', () => {
    const { text } = play({ rules: cycle, players: [{ computer: true }] });
    vi.runAllTimers();
    expect(text()).toContain('never end');
  });

  it('takes real dice, and refuses a face that they lack', () => {
    const one = play({ board: mini, realDice: true });
    one.press('space 3 7');
    expect(one.text()).toContain('7');
    expect(one.session.history.moves).toEqual([{ roll: [3] }]);
    const two = play({ realDice: true, rules: createRules({ dice: '2d12' }) });
    two.press('1 1 + 5 backspace 4 return 2 space 3 return 6 return');
    expect(two.session.history.moves).toEqual([{ roll: [11, 4] }, { roll: [2, 3] }]);
  });

  it('drops a half-typed roll on undo, before any roll that was made', () => {
    const { press, session } = play({
      realDice: true,
      players: 2,
      rules: createRules({ dice: '2d6' }),
    });
    press('2 + 3 return 5 + u 1 + 4 return');
    expect(session.history.moves).toEqual([{ roll: [2, 3] }, { roll: [1, 4] }]);
  });

  it('shows names, titles and labels as text', () => {
    const hostile = 'a\x1b]0;b\x07';
    const board = createBoard({ squares: 9, title: hostile, labels: [[1, `Sing ${hostile}`]] });
    const { press, screen } = play({ board, rules: cycle, players: [{ name: hostile }] });
    press('space');
    vi.runAllTimers();
    const drawn = screen.draw({ width: 80, height: 24 }).join();
    expect(drawn).toContain('Sing');
    expect(drawn).not.toContain('\x1b]');
  });
});

describe('a quiz', () => {
  const quiz = (language = 'en', board = quizBoard) =>
    play(
      { board, rules: createRules({ wrong: 'back' }), realDice: true, players: [{ name: 'Ann' }] },
      language,
    );
  const shown = ({ press, text }, keys, ...size) => {
    press(keys);
    vi.runAllTimers();
    return text(...size);
  };

  it('has signs on its board', () => {
    for (const sign of ['3?', '7?', 'zZ', '↻', '+2', '-4']) expect(quiz().text()).toContain(sign);
  });

  it('waits for the answer, whatever else is pressed, and comes back on undo', () => {
    const table = quiz();
    const asked = shown(table, '3 space return');
    expect(asked).toMatch(/A question for Ann.*\n.*7 × 8\?/);
    expect(asked).not.toContain('56');
    expect(shown(table, 'tab return space')).toContain('Answer: 56');
    expect(shown(table, 'x')).toContain('Ann answers wrongly and goes back to the start.');
    expect(shown(table, 'u')).toBe(asked);
  });

  it("takes the shell's letters as text, and gives them back after Escape", () => {
    const table = quiz();
    expect(shown(table, '3 N u r s e space 7 ? backspace')).toContain('answer: Nurse 7_');
    expect(table.text()).not.toContain('undo');
    shown(table, 'escape u');
    expect(table.session.history.cursor).toBe(0);
  });

  it.each([
    ['5 6', 'space', '✓ Right: 56', 'right'],
    ['5 6', 'x', '✓ Right: 56', 'wrong'],
    ['6 5', 'space', '✗ Wrong: 65', 'wrong'],
    ['6 5', 'c', '✗ Wrong: 65', 'right'],
    ['5 6 . 0', 'space', 'should check: 56.0', 'unsure'],
  ])('marks %s, and then takes %s', (typed, key, verdict, answer) => {
    const table = quiz();
    expect(shown(table, `3 ${typed} return return`)).toContain(verdict);
    table.press(key);
    expect(table.session.history.moves.at(-1).answer).toBe(answer);
  });

  it('leaves a question with no key to be judged aloud', () => {
    const table = quiz('en', createBoard({ squares: 9, questions: { 1: { ask: 'Sing' } } }));
    expect(shown(table, '1 space')).toContain('Press c if');
    expect(shown(table, 'c')).toContain('Ann answers correctly');
  });

  const everyTurn = (question, players = [{ name: 'Ann' }]) =>
    play({
      board: createBoard({ ...mini, spareQuestions: [question] }),
      rules: createRules({ ask: 'turn' }),
      players,
    });
  const root = {
    ask: '$\\sqrt{9}$?',
    choices: ['3', '$\\frac{9}{2}$', '81'],
    answer: '3',
    explain: 'As $3^2 = 9$.',
  };

  it.each([
    ['a', '✓ Right: 3'],
    ['3', '✓ Right: 3'],
    ['1', '✓ Right: 3'],
    ['B', '✗ Wrong: 9/2'],
    ['2', '✗ Wrong: 9/2'],
    ['8 1', '✗ Wrong: 81'],
  ])('takes %s for a choice', (keys, verdict) => {
    const table = everyTurn(root);
    expect(shown(table, 'space d return backspace')).toMatch(/√9\?.*\n.*A\) 3.*\n.*B\) 9\/2/);
    const marked = shown(table, `${keys} return`);
    for (const words of [verdict, 'Answer: 3', 'As 3² = 9.']) expect(marked).toContain(words);
  });

  it("shows a roll before the next turn's question, and lets the computer answer", () => {
    const table = everyTurn(root, [{ name: 'Ann' }, { computer: true }]);
    expect(shown(table, 'space a return space')).toContain('Ann to roll');
    const next = shown(table, 'space');
    expect(next).toContain('Ann, press space for your question');
    expect(next).not.toContain('A question for');
    expect(table.session.history.moves[2].answer).toBeDefined();
  });

  it('scrolls to the last of many choices', () => {
    const choices = Array.from({ length: 26 }, (_, index) => `Choice ${index}`);
    const table = everyTurn({ ask: 'Which?', choices, answer: 'Choice 25' });
    expect(shown(table, 'space')).not.toContain('Z) Choice 25');
    expect(shown(table, 'down '.repeat(20).trim())).toContain('Z) Choice 25');
    expect(shown(table, 'z return')).toContain('✓ Right: Choice 25');
  });

  it('ends with the questions that were missed', () => {
    const end = shown(quiz(), '3 tab x 3 9 return space 3 5 6 return space 6 6 2');
    expect(end).toContain('Ann wins');
    expect(end).toContain('7 × 8? · Answer: 56 · Missed by Ann (2 times)');
  });

  it.each(['en', 'zh'])(
    'keeps the longest question as text, within every window, in %s',
    (language) => {
      const ask = `\x1b]0;x\x07${'问题 '.repeat(300)}`;
      const table = quiz(
        language,
        createBoard({
          squares: 9,
          questions: { 1: { ask, answer: ask, choices: [ask, 'b'], explain: ask } },
        }),
      );
      for (const [width, height] of [
        [200, 60],
        [80, 24],
        [24, 6],
      ]) {
        const lines = shown(table, '1 tab', width, height).split('\n');
        expect([lines.length, widthOf(lines) <= width]).toEqual([height, true]);
        expect(table.screen.draw({ width, height }).join()).not.toContain('\x1b]');
      }
    },
  );
});
