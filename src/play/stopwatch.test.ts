import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseBoard } from '#2048/formats/notation';
import { parseReplay } from '#2048/formats/verse';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { History } from '#core/history';
import { loadRecord, toRecord } from '#core/record';
import { formatElapsed, Stopwatch, timeKeeper } from './stopwatch.ts';

/** A game with a clock that moves only when it is told to. */
function timed(history = new History(game2048, checkOptions(), 1)) {
  let now = 5000;
  const stopwatch = new Stopwatch(history, () => now);
  stopwatch.run();
  const wait = (ms) => (now += ms);
  const move = (ms) => {
    wait(ms);
    history.play({ direction: legalMoves(history.state.board)[0] }, { time: stopwatch.lap });
    stopwatch.follow(true);
  };
  return { history, stopwatch, wait, move };
}

it('starts with the first move, and leaves out a pause', () => {
  const { history, stopwatch, wait, move } = timed();
  move(60_000);
  move(400);
  wait(100);
  stopwatch.stop();
  wait(9000);
  stopwatch.run();
  move(50);
  expect(history.times).toEqual([0, 400, 150]);
});

it('stops when the game is over', () => {
  const start = new History(game2048, checkOptions({ board: parseBoard('5630') }), 1);
  const { history, stopwatch, wait, move } = timed(start);
  move(10);
  wait(700);
  expect([history.state.over, stopwatch.elapsed]).toEqual([true, { time: 0, isComplete: true }]);
});

it('goes on after a reload from the lap that was kept, and else calls that move unknown', () => {
  const first = timed();
  first.move(0);
  first.move(300);
  first.wait(200);
  const lap = first.stopwatch.stop();
  const [restored, lost] = [1, 2].map(() => timed(loadRecord(game2048, toRecord(first.history))));
  restored.stopwatch.restore(lap);
  for (const { move } of [restored, lost]) for (const ms of [50, 70]) move(ms);
  expect(restored.history.times).toEqual([0, 300, 250, 70]);
  expect(lost.history.times).toEqual([0, 300, undefined, 70]);
  expect(lost.stopwatch.elapsed).toEqual({ time: 370, isComplete: false });
});

it('knows the whole time of a replay whose first move alone has none', () => {
  expect(timeKeeper(parseReplay('2x3-1_¾ú0¾úg¾ûCA01'))(2)).toEqual({ time: 72, isComplete: true });
});

it('counts all the time in view, whatever is undone and redone', () => {
  const steps = fc.array(fc.tuple(fc.constantFrom('move', 'undo', 'redo', 'pause'), fc.nat(999)));
  fc.assert(
    fc.property(steps, (taken) => {
      const { history, stopwatch, wait, move } = timed();
      move(0);
      let inView = 0;
      for (const [step, ms] of [...taken, ['move', 1]]) {
        if (step === 'pause') stopwatch.stop();
        else inView += ms;
        wait(ms);
        stopwatch.run();
        if (step === 'move') move(0);
        else if (step !== 'pause' && history[step]()) stopwatch.follow(false);
        expect(stopwatch.elapsed).toEqual({ time: inView, isComplete: true });
      }
      expect(history.times.reduce((sum, time) => sum + time)).toBe(inView);
    }),
  );
});

it.each([
  [0, '0:00.0'],
  [59_999, '0:59.9'],
  [603_450, '10:03.4'],
  [3_723_000, '1:02:03.0'],
])('writes %i ms as %s', (time, text) => {
  expect(formatElapsed({ time, isComplete: true }, true)).toBe(text);
  expect(formatElapsed({ time, isComplete: false })).toBe(`≥${text.slice(0, -2)}`);
});
