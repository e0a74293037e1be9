import { describe, expect, it } from 'vitest';
import { type Advisor, adviceFrom } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { finishInSlices, finishNow } from '#2048/engine/long-work';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { meanOverTiles } from '#2048/engine/testing/oracles';
import { enginePlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { parseMove } from '#2048/formats/moves';
import { formatBoard, parseBoard, parseSize } from '#2048/formats/position';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/options';
import { legalMoves } from '#2048/rules/slide';
import { History } from '#core/history';
import { gradeMove } from './grading.ts';
import { luckOf } from './luck.ts';
import { judgeAttempt } from './puzzle.ts';
import { reportOf } from './report.ts';
import { review } from './review.ts';
import { describeFortune, describeReasons } from './sentences.ts';

const general = generalAdvisor();
const exact = new ExactAdvisor();
const randomGame = (size: string, seed: string, mostMoves?: number) =>
  playGame(randomPlayer(seed), { size: parseSize(size) }, seed, mostMoves);

function gameFrom(code: string, ...moves: string[]) {
  const history = new History(game2048, checkOptions({ board: parseBoard(code) }), 'seed');
  for (const move of moves) history.play(parseMove(move));
  return history;
}

describe('a review', () => {
  it('finds no fault with perfect play', () => {
    const game = playGame(enginePlayer(exact), { size: parseSize('2x3') }, 'perfect');
    expect(reportOf(finishNow(review(game, exact)))).toMatchObject({
      moves: game.state.moves,
      score: game.state.score,
      board: formatBoard(game.state.board),
      exact: true,
      accuracy: 100,
      mistakes: [],
      fortune: { lostByPlay: 0 },
    });
  });

  it.each(['a', 'b', 'c'])('accounts for every point of an exact game (%s)', (seed) => {
    const { judged, fortune, score } = finishNow(review(randomGame('3x2', seed), exact));
    expect(fortune.lostByPlay).toBeGreaterThan(0);
    expect(judged[0].outlook - fortune.lostByPlay + fortune.luck).toBeCloseTo(score, 2);
  });

  it('measures luck so that it averages to nothing with an estimate too', () => {
    const slid = parseBoard('1230450060000000');
    expect(meanOverTiles(slid, (next) => luckOf(general, slid, next))).toBeCloseTo(0, 5);
    expect(meanOverTiles(slid, (next) => Math.abs(luckOf(general, slid, next)))).toBeGreaterThan(9);
  });

  it('leaves forced moves out of the grades and the accuracy', () => {
    const game = gameFrom('1200', 'D2a1');
    expect(legalMoves(game.stateAt(0).board)).toEqual(['down']);
    expect(finishNow(review(game, exact))).toMatchObject({
      accuracy: 100,
      counts: { forced: 1, best: 0 },
    });
  });

  it('calls it no mistake to lose the last few points of a long game', () => {
    const board = parseBoard('211762a85');
    const position = {
      board: formatBoard(board),
      values: exact.advise(board).moves,
      method: 'exact',
    } as const;
    expect(gradeMove({ ...position, score: 0 }, 'right').grade).toBe('blunder');
    expect(gradeMove({ ...position, score: 11_968 }, 'right').grade).toBe('inaccuracy');
  });

  it('copes with a game of no moves', () => {
    const result = finishNow(review(gameFrom('3456'), general));
    expect(result).toMatchObject({ moves: 0, accuracy: 100, turningPoints: [], over: true });
    expect(describeFortune(result, 'en')).toMatch(/gave nothing away/);
  });

  it.each(['2x3', '3x4', '4x4', '5x5', '2x8', '8x8'])(
    'ranks strong play over random on %s',
    (size) => {
      const advisor = size === '2x3' ? exact : general;
      const strong = playGame(enginePlayer(advisor), { size: parseSize(size) }, 'strong', 60);
      const [high, low] = [strong, randomGame(size, 'weak', 60)].map(
        (game) => finishNow(review(game, advisor)).accuracy,
      );
      expect(high).toBeGreaterThan(low + 30);
    },
  );

  it('reports every move once as it goes, as plain data', async () => {
    const reports = [];
    const result = await finishInSlices(review(randomGame('4x4', 'stream'), general), {
      onProgress: (progress) => reports.push(progress),
    });
    expect(reports.length).toBeGreaterThan(2);
    expect(reports.flatMap(({ judged }) => judged)).toEqual(result.judged);
    expect(reports.at(-1)).toMatchObject({ done: 1, accuracy: result.accuracy });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it('names at most five turning points, in order, the costliest move among them', () => {
    const { judged, turningPoints } = finishNow(review(randomGame('4x4', 'points'), general));
    const numbers = turningPoints.map(({ move }) => move);
    const shares = judged.map(({ loss, outlook }) => loss / outlook);
    expect(numbers).toHaveLength(5);
    expect(numbers).toEqual(numbers.toSorted((first, second) => first - second));
    expect(numbers).toContain(shares.indexOf(Math.max(...shares)) + 1);
  });
});

describe('a fatal move that could have been avoided', () => {
  const game = gameFrom('4320314143135421', 'R2a1');

  it('is a blunder, with its exact chances', () => {
    const { mistakes, turningPoints } = reportOf(finishNow(review(game, general)));
    expect(mistakes).toMatchObject([{ move: 1, played: 'right', best: 'up', grade: 'blunder' }]);
    expect(turningPoints[0].reasons[0]).toEqual({
      kind: 'risk',
      within: 1,
      risk: 1,
      safer: 'up',
      saferRisk: 0,
    });
  });

  it('is shown even when the engine would have played it', () => {
    const reckless: Advisor = {
      method: 'general',
      advise: (board) =>
        adviceFrom(
          'general',
          legalMoves(board).map((direction) => ({
            direction,
            value: direction === 'right' ? 9 : 1,
          })),
        ),
    };
    const [point] = finishNow(review(game, reckless)).turningPoints;
    expect(describeReasons(point, 'en')[0]).toMatch(/100% after Right, and 0% after Up. The risk/);
  });

  it('can be tried again as a puzzle', () => {
    const [point] = finishNow(review(game, general)).turningPoints;
    expect(judgeAttempt(point, 'up')).toMatchObject({ solved: true, grade: 'best', reasons: [] });
    expect(judgeAttempt(point, 'right')).toMatchObject({ solved: false, grade: 'blunder' });
    expect(judgeAttempt(point, 'left')).toBeUndefined();
  });
});
