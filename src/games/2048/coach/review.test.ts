import { describe, expect, it } from 'vitest';
import { type Advisor, adviceFrom } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { meanOverTiles } from '#2048/engine/testing/oracles';
import { enginePlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { formatBoard, parseBoard, parseMove, parseSize } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { legalMoves } from '#2048/rules/slide';
import { History } from '#core/history';
import { InputError } from '#core/input-error';
import { finishInSlices, finishNow } from '#play/long-work';
import { gradeMove, luckOf } from './engine-review.ts';
import { accuracyOf, mistakesOf, solves } from './grading.ts';
import { review } from './review.ts';
import { describeLuck, describeReasons } from './sentences.ts';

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
    const result = finishNow(review(game, exact));
    expect(mistakesOf(result.judged)).toEqual([]);
    expect(result).toMatchObject({
      moves: game.state.moves,
      score: game.state.score,
      board: formatBoard(game.state.board),
      exact: true,
      accuracy: 100,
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
    expect(result).toMatchObject({
      moves: 0,
      chances: [],
      accuracy: 100,
      turningPoints: [],
      over: true,
    });
    expect(describeLuck(result, 'en')).toMatch(/gave nothing away/);
  });

  it.each(['2x3', '3x4', '4x4', '5x5', '2x8', '8x8'])(
    'ranks strong play over random on %s',
    (size) => {
      const advisor = size === '2x3' ? exact : general;
      const strong = playGame(enginePlayer(advisor), { size: parseSize(size) }, 'strong', 60);
      const [high, low] = [strong, randomGame(size, 'weak', 60)].map(
        (game) => finishNow(review(game, advisor)).accuracy,
      );
      // Random moves are often good by luck where there are few to choose from, or room to spare.
      expect(high).toBeGreaterThan(low + ({ '2x3': 15, '5x5': 25 }[size] ?? 30));
    },
  );

  it('reports every move once as it goes, as plain data', async () => {
    const reports = [];
    const result = await finishInSlices(review(randomGame('4x4', 'stream'), general), {
      onProgress: (progress) => reports.push(progress),
    });
    expect(reports.length).toBeGreaterThan(2);
    expect(reports.filter(({ accuracy }) => typeof accuracy !== 'number')).toEqual([]);
    expect(reports.flatMap(({ judged }) => judged)).toEqual(result.judged);
    expect(reports.at(-1)).toMatchObject({ done: 1, accuracy: result.accuracy });
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  it('names at most five turning points, in order, the costliest move among them', () => {
    const { judged, turningPoints } = finishNow(review(randomGame('2x3', 'points'), exact));
    const numbers = turningPoints.map(({ move }) => move);
    const shares = judged.map(({ loss, outlook }) => loss / outlook);
    expect(numbers.length).toBeLessThanOrEqual(5);
    expect(numbers).toEqual(numbers.toSorted((first, second) => first - second));
    expect(numbers).toContain(shares.indexOf(Math.max(...shares)) + 1);
  });

  it("gives the player's view, unless they play as the engine does or ask for its view", () => {
    const [weak, strong] = [
      randomGame('4x4', 'view', 40),
      playGame(enginePlayer(general, { depth: 2 }), {}, 'view', 40),
    ];
    const views = [
      review(weak, general),
      review(strong, general),
      review(weak, general, { view: 'engine' }),
    ].map(finishNow);
    expect(views.map(({ view }) => view)).toEqual(['player', 'engine', 'engine']);
    expect(views.map(({ chances }) => chances.length)).toEqual([40, 40, 40]);
  });

  it.each(['general', 'network'] as const)(
    'calls no move a mistake on the word of the %s engine alone',
    (method) => {
      // It despises Left, although the board is wide open.
      const prejudiced: Advisor = {
        method,
        advise: (board) =>
          adviceFrom(
            method,
            general.advise(board, { depth: 1 }).moves.map(({ direction, value }) => ({
              direction,
              value:
                direction === 'left' && formatBoard(board) === '0000011000000000' ? 1 : 1e6 + value,
            })),
          ),
      };
      const { counts, turningPoints } = finishNow(
        review(gameFrom('0000011000000000', 'L'), prejudiced),
      );
      expect([counts.best, counts.mistake, counts.blunder, turningPoints]).toEqual([0, 0, 0, []]);
    },
  );

  it('gives as accuracy the share of the choices that were best or good', () => {
    const counts = { best: 100, good: 55, inaccuracy: 40, mistake: 4, blunder: 1, forced: 9 };
    expect(accuracyOf(counts)).toBe(77.5);
  });

  it.each([
    ['history', () => review({}, general).next()],
    ['advisor', () => review(gameFrom('1100'), undefined).next()],
    ['3', () => review(gameFrom('1100'), general, { goal: 3 }).next()],
    ['gaol', () => review(gameFrom('1100'), general, { gaol: 8 }).next()],
    ['move', () => describeReasons(null, 'en')],
  ])('refuses a wrong argument by naming %s', (name, call) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(name);
  });
});

it('a puzzle on a good move accepts only moves that beat it', () => {
  const values = Object.entries({ up: 1000, down: 999, left: 998, right: 997 }).map(
    ([direction, value]) => ({ direction, value }),
  );
  const puzzle = gradeMove(
    { board: '0000011000000000', score: 0, values, method: 'exact' },
    'left',
  );
  expect(puzzle.grade).toBe('good');
  expect(values.map(({ direction }) => solves(puzzle, direction))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

describe('a fatal move that could have been avoided', () => {
  const game = gameFrom('4320314143135421', 'R2a1');

  it('is a blunder, with its exact chances', () => {
    const { judged, turningPoints } = finishNow(review(game, general));
    expect(mistakesOf(judged)).toMatchObject([
      { move: 1, played: 'right', best: 'up', grade: 'blunder' },
    ]);
    expect(turningPoints[0].reasons[0]).toEqual({
      kind: 'risk',
      within: 1,
      risk: 1,
      safer: 'up',
      saferRisk: 0,
      tiles: [],
    });
  });

  it('outranks an engine that would have played it', () => {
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
    expect(point).toMatchObject({ grade: 'blunder', best: 'up' });
    expect(describeReasons(point, 'en')[0]).toMatch(/100% after Right, and 0% after Up/);
  });

  it('can be tried again as a puzzle', () => {
    const [point] = finishNow(review(game, general)).turningPoints;
    expect(['up', 'right', 'left'].map((move) => solves(point, move))).toEqual([
      true,
      false,
      undefined,
    ]);
  });
});
