import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { adviceFrom } from '#2048/engine/advisor';
import { formatBoard, parseBoard, parseSize } from '#2048/formats/notation';
import { checkOptions } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { startGame } from '#play/playable';
import { widthOf } from '#terminal/kit/layout';
import { ReplayScreen } from '#terminal/kit/replay-screen';
import { openScreen, operate } from '#terminal/kit/testing/screen';
import { plainBoard, tileInk } from './board-view.ts';
import { Controls2048 } from './controls.ts';
import { view2048 } from './view.ts';

// Hints read the player's saved games, and must not find real ones.
vi.stubEnv('SLIDECLIMB_HOME', join(tmpdir(), 'slideclimb-no-games'));

const HINT = {
  best: 'down',
  goal: 8,
  moves: [
    { direction: 'down', chance: 0.5 },
    { direction: 'right', chance: 0.25 },
  ],
  reason: { kind: 'fillsHomeRow', line: 'bottom', tiles: [] },
};

/** Answers only when told to, preferring the last legal direction. */
function slowEngine() {
  const questions = [];
  const run = (job, input) =>
    new Promise((resolve, reject) => {
      questions.push({ board: job === 'advise' ? parseBoard(input) : undefined, resolve, reject });
    });
  async function answer() {
    await vi.advanceTimersByTimeAsync(0);
    const { board, resolve } = questions.shift();
    if (!board) resolve(HINT);
    else resolve(adviceOn(board));
    await vi.advanceTimersByTimeAsync(0);
  }
  function adviceOn(board) {
    const values = legalMoves(board).map((direction, index) => ({
      direction,
      value: 1000 + index,
    }));
    return adviceFrom('general', values);
  }
  return { questions, answer, run, close: () => {} };
}

function play(wanted = {}, language = 'en') {
  const engine = slowEngine();
  const view = {
    ...view2048,
    controls: (host, redraw) => new Controls2048(host, engine, redraw),
  };
  return {
    engine,
    ...openScreen(view, { history: startGame(view, checkOptions(wanted), '1') }, { language }),
  };
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('the board', () => {
  it('is ruled where there is no colour', () => {
    expect(plainBoard(parseBoard('10b2'))).toEqual([
      '┌──────┬──────┐',
      '│  2   │      │',
      '├──────┼──────┤',
      '│ 2048 │  4   │',
      '└──────┴──────┘',
    ]);
  });

  it('gives every tile up to 131072 its own colour', () => {
    const colors = Array.from({ length: 17 }, (_, index) => tileInk(2 ** (index + 1)).background);
    expect(new Set(colors).size).toBe(17);
  });

  it.each(['en', 'zh'])('fits every window in %s, or asks for a larger one', (language) => {
    for (const size of ['2x2', '4x4', '8x8', '2x8']) {
      const { text } = play({ size: parseSize(size) }, language);
      for (const [width, height] of [
        [200, 60],
        [80, 24],
        [42, 12],
        [24, 8],
      ]) {
        const lines = text(width, height).split('\n');
        expect(lines).toHaveLength(height);
        expect(widthOf(lines)).toBeLessThanOrEqual(width);
        expect(lines.join()).toMatch(width > 40 ? /│ +[24] +│/ : /│|larger|调大/);
      }
    }
  });
});

describe('keys', () => {
  it.each(['left up right down', 'a w d s', 'h k l j'])('%s move', (keys) => {
    const { session, press } = play({ size: parseSize('8x8') });
    press(keys);
    expect(session.history.moves.map(({ direction }) => direction).join(' ')).toBe(
      'left up right down',
    );
  });

  it('tell of a blocked move, a win, and where to review a loss', () => {
    const { press, text, host } = play({ board: parseBoard('2200'), target: 8 });
    press('up');
    expect(text()).toContain('Up is blocked');
    press('left');
    expect(text()).toContain('You won');
    press('a w d s '.repeat(30));
    expect(text()).toContain(`slideclimb 2048 review ${host.id}`);
  });

  it('undo and redo, which keeps the unaided best apart', () => {
    const { press, text, session, store } = play();
    press('a w d s '.repeat(5));
    const { state } = session.history;
    press('u u');
    expect(text()).toContain('Best with help');
    press('r r');
    expect(session.history.state).toEqual(state);
    expect(store.list()[0].summary.scoreUnmarked).toBe(state.score);
  });

  it('start a new game and keep the old, which undo brings back', () => {
    const { press, host, session, store } = play();
    press('a w d');
    const { state } = session.history;
    press('n n');
    expect(host.session.history.cursor).toBe(0);
    press('u');
    expect(host.session.state).toBe(state);
    press('n a d');
    expect(store.list()).toHaveLength(2);
  });

  it('do nothing but leave the help while it is open', () => {
    const { press, text, session } = play();
    press('?');
    expect(text()).toContain('WASD');
    press('a');
    expect(text()).not.toContain('WASD');
    expect(session.history.cursor).toBe(0);
  });
});

describe('hints', () => {
  it("show the coach's chances, or the engine's values if asked, and mark the game", async () => {
    const { press, text, engine, session } = play({ board: parseBoard('1000') });
    press('i');
    expect(text()).toContain('Thinking');
    await engine.answer();
    expect(text()).toContain('↓ 50%  → 25%  your chance of 8');
    expect(text()).toContain('Hint: Down. Down fills');
    press('e');
    await engine.answer();
    expect(text()).toContain('→ 1,001  ↓ 1,000  estimate');
    expect(session.history.marks).toContain('hint');
    press('right');
    expect(text()).not.toContain('estimate');
    expect(engine.questions).toEqual([]);
  });

  it('never hold up a key, and never show advice on an earlier position', async () => {
    const { press, text, engine, session } = play({ size: parseSize('8x8') });
    press('e o a w d s');
    expect(session.history.cursor).toBe(4);
    await engine.answer();
    expect(text()).toContain('Thinking');
    expect(engine.questions.map(({ board }) => board)).toEqual([session.history.state.board]);
    await engine.answer();
    expect(text()).toContain('Best move');
  });

  it('say so when the engine fails, and leave the game unmarked', async () => {
    const { press, text, engine, session } = play();
    press('o');
    await vi.advanceTimersByTimeAsync(0);
    engine.questions.shift().reject(new Error('no memory'));
    await vi.advanceTimersByTimeAsync(0);
    expect(text()).toContain('no memory');
    expect([engine.questions.length, session.history.marks.size]).toEqual([0, 0]);
  });

  it('play at the chosen speed until a move key takes over', async () => {
    const { press, engine, session } = play({ size: parseSize('8x8') });
    press('p +');
    await engine.answer();
    await vi.advanceTimersByTimeAsync(99);
    expect(session.history.cursor).toBe(0);
    await vi.advanceTimersByTimeAsync(1);
    expect(session.history.cursor).toBe(1);
    await engine.answer();
    press('left');
    await vi.advanceTimersByTimeAsync(5000);
    expect(session.history.moves.map(({ direction }) => direction)).toEqual(['right', 'left']);
  });
});

it('the replay viewer steps, leaps and plays', () => {
  const table = play({ size: parseSize('8x8') });
  table.press('a w d s '.repeat(10));
  const { history } = table.session;
  const last = formatBoard(history.state.board);
  const { press, text } = operate(new ReplayScreen(view2048, history, 'en', () => {}));
  const placeAfter = (keys) => {
    press(keys);
    return Number(/Move (\d+) of 40/.exec(text())[1]);
  };
  expect(['right', 'left left', '5', 'up', 'home left'].map(placeAfter)).toEqual([
    40, 38, 20, 18, 0,
  ]);
  press('space');
  vi.advanceTimersByTime(1000);
  expect(history.cursor).toBe(5);
  vi.runAllTimers();
  expect([formatBoard(history.state.board), history.marks.size]).toEqual([last, 0]);
});
