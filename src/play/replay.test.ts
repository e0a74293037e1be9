import { expect, onTestFinished, test, vi } from 'vitest';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { History } from '#core/history';
import { Replay } from './replay.ts';

/** A game of 40 moves, the nth of which took n tenths of a second, with a frame every 10 ms. */
function replayOfGame() {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const history = new History(game2048, checkOptions(), 7);
  const states = [history.state];
  for (let move = 1; move <= 40; move++) {
    history.play({ direction: legalMoves(history.state.board)[0] }, { time: 100 * move });
    states.push(history.state);
  }
  const requestFrame = (frame: () => void) => {
    const timer = setTimeout(frame, 10);
    return () => clearTimeout(timer);
  };
  return { states, replay: new Replay(history, { requestFrame, changed() {} }, 200, 0) };
}

test('a seek shows the position with the move that led to it, and stays within the game', () => {
  const { states, replay } = replayOfGame();
  for (const [wanted, cursor, hasStepped] of [
    [1, 1, true],
    [35, 35, false],
    [34, 34, false],
    [39, 39, false],
    [99, 40, true],
    [99, 40, false],
  ]) {
    replay.seek(wanted);
    expect([replay.cursor, replay.hasStepped]).toEqual([cursor, hasStepped]);
    expect(replay.lastMove.state).toEqual(states[cursor]);
  }
  replay.seek(-1);
  expect([replay.history.state, replay.lastMove]).toEqual([states[0], undefined]);
  expect(replay.history.marks.size).toBe(0);
});

test('it plays at an even pace or in real time, and stops at the end', () => {
  const { replay } = replayOfGame();
  replay.playOrPause();
  vi.advanceTimersByTime(1000);
  expect(replay.cursor).toBe(5);
  replay.playOrPause();
  replay.playOrPause();
  vi.advanceTimersByTime(10);
  expect(replay.cursor).toBe(6);

  replay.seek(0);
  Object.assign(replay, { isRealTime: true, speed: 2 });
  replay.playOrPause();
  vi.advanceTimersByTime((100 + 200 + 300 + 400) / 2);
  expect(replay.cursor).toBe(4);

  vi.advanceTimersByTime(60_000);
  expect([replay.cursor, replay.isPlaying, vi.getTimerCount()]).toEqual([40, false, 0]);
});
