import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { meanOverTiles } from '#2048/engine/testing/oracles';
import { cornerPlayer, playGame, randomPlayer } from '#2048/engine/testing/players';
import { formatBoard, parseBoard, parseSize } from '#2048/formats/notation';
import { game2048 } from '#2048/game';
import { emptyCells, largestTile, tile } from '#2048/rules/board';
import { legalMoves, slide } from '#2048/rules/slide';
import { loadRecord } from '#core/record';
import { finishNow } from '#play/long-work';
import { coach } from './coaching.ts';
import { goalOf, lineOf } from './game.ts';
import { isAtLeast, solves } from './grading.ts';
import { findShunned } from './habits.ts';
import { hint } from './hint.ts';
import { explain } from './reasons.ts';
import { review } from './review.ts';
import { describeStory } from './sentences.ts';

const story = (coaching) => describeStory(coaching, 'en').join(' ');

describe('a game lost by one late blunder', () => {
  const record = JSON.parse(
    readFileSync(new URL('fixtures/one-late-blunder.json', import.meta.url), 'utf8'),
  );
  const game = loadRecord(game2048, record);
  const coaching = finishNow(coach(game));

  it('is told as that, with one thing to do next time', () => {
    expect(coaching).toMatchObject({ goal: 512, habit: 'space' });
    expect(coaching.turningPoints.at(-1)).toMatchObject({ move: 236, played: 'right', best: 'up' });
    expect(story(coaching)).toMatch(
      /^Move 236 cut .* 512 to <?\d%, from \d\d% with Up\. Move 236 ended the game\. The risk/,
    );
    expect(describeStory(coaching, 'zh')[0]).toContain('第 236 步');
    expect(JSON.parse(JSON.stringify(coaching))).toEqual(coaching);
  });

  it('has the same advice in the review, its puzzles and a hint, with or without the game', () => {
    const earlier = loadRecord(game2048, record);
    for (const point of coaching.turningPoints.toReversed()) {
      earlier.seek(point.move - 1);
      const hints = [earlier, parseBoard(point.board)].map((from) => finishNow(hint(from)).best);
      expect(hints).toEqual([point.best, point.best]);
      expect([point.best, point.played].map((move) => solves(point, move))).toEqual([true, false]);
    }
  });

  it('keeps its other turning points when a move is taken from its end', () => {
    const shorter = loadRecord(game2048, record);
    shorter.undo();
    const early = ({ turningPoints }) => turningPoints.filter(({ move }) => move < 224);
    expect(early(coaching)).not.toEqual([]);
    expect(early(finishNow(coach(shorter)))).toEqual(early(coaching));
  });

  it('has measured each turning point, with a line that begins with its better move', () => {
    for (const { chanceBest, chancePlayed, board, line, best } of coaching.turningPoints) {
      expect(chanceBest - chancePlayed).toBeGreaterThan(0.05);
      expect(lineOf(board, line).moves[0].direction).toBe(best);
    }
  });

  it('counts a goal that was made as certain from then on', () => {
    const { chances, reachedAt, turningPoints } = finishNow(coach(game, { goal: 64 }));
    expect([reachedAt - 1, reachedAt].map((at) => largestTile(game.stateAt(at).board))).toEqual([
      32, 64,
    ]);
    expect(chances.slice(reachedAt - 1)).toEqual(Array(game.cursor - reachedAt + 1).fill(1));
    expect(turningPoints.filter(({ move }) => move > reachedAt)).toEqual([]);
  });
});

it('reviews a game toward its win, or toward a tile that it has only just made', () => {
  const after = (board, target, moves) =>
    playGame(cornerPlayer, { board: parseBoard(board), target }, 'goal', moves);
  expect(goalOf(after('000000000000aa98', 2048, 5))).toBe(2048);
  expect(goalOf(after('0000000000008800', 2048, 5))).toBe(512);
  expect(goalOf(after('0000000000008876', 2048, 5))).toBe(1024);
  expect(goalOf(after('000000000000b100', 2048, 5))).toBe(4096);
});

it('notices a direction that the player shuns, though it was the better move', () => {
  const games = ['1', '2', '3'].map((seed) => playGame(cornerPlayer, {}, seed));
  const moves = games.flatMap((one) => one.moves.map(({ direction }) => direction));
  const points = ['up', 'up', 'left'].map((best) => ({ best }));
  expect(findShunned(moves, points)).toMatchObject({ direction: 'up', better: 2, points: 3 });
  expect(findShunned(moves, points.slice(1))).toBeUndefined();
  expect(findShunned([...moves, ...Array(50).fill('up')], points)).toBeUndefined();
});

it('shows a simple script its true chances, which a small board lets us work out exactly', () => {
  const errors = ['a', 'b'].flatMap((seed) => {
    const game = playGame(cornerPlayer, { size: parseSize('2x4') }, seed);
    const { chances, goal } = finishNow(coach(game));
    const known = new Map();
    const truth = (board) => {
      const code = formatBoard(board);
      if (!known.has(code) && legalMoves(board).length > 0) {
        const after = slide(board, cornerPlayer(board)).board;
        known.set(code, largestTile(after) >= goal ? 1 : meanOverTiles(after, truth));
      }
      return known.get(code) ?? 0;
    };
    return chances
      .slice(-8)
      .map((chance, at) => Math.abs(chance - truth(game.stateAt(game.cursor - 8 + at).board)));
  });
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.15);
});

it('never calls it good when a corner player needlessly lets a large tile out', () => {
  const game = playGame(cornerPlayer, { board: parseBoard('0000000012009765') }, 'lapse', 4);
  game.play({ direction: 'up' });
  expect(game.state.board.get({ row: 3, column: 0 }).value).not.toBe(512);
  const { graded } = finishNow(coach(game, { goal: 512 }));
  expect(isAtLeast(graded[4].grade, 'inaccuracy')).toBe(true);
  expect(explain(graded[4])).toMatchObject({ habit: 'corner', marks: [{ row: 3, column: 0 }] });
});

it('gives the same review twice, and says that a game is not over', () => {
  const game = playGame(randomPlayer('same'), { size: parseSize('3x4') }, 'same', 20);
  const coaching = finishNow(coach(game));
  expect(finishNow(coach(game))).toEqual(coaching);
  expect(story(coaching)).toContain("This game isn't over");
});

it('says nothing of a player whom no stand-in can match, or of tiles that it cannot hold', () => {
  // Every new tile falls where it helps most.
  const advisor = generalAdvisor();
  const strong = playGame(cornerPlayer, { size: parseSize('3x3') }, 'lucky', 0);
  while (!strong.state.over) {
    const { best: direction } = advisor.advise(strong.state.board, { depth: 2 });
    const slid = slide(strong.state.board, direction).board;
    const worth = (cell) =>
      advisor.advise(slid.with(cell, tile(2)), { depth: 3 }).moves[0]?.value ?? 0;
    const [cell] = emptyCells(slid).sort((first, second) => worth(second) - worth(first));
    strong.play({ direction, tile: { cell, value: 2 } });
  }
  expect(largestTile(strong.state.board)).toBeGreaterThanOrEqual(512);
  const huge = playGame(randomPlayer('1'), { board: parseBoard('gf00000010000000') }, '1', 3);
  expect([strong, huge].map((game) => finishNow(coach(game)))).toEqual([undefined, undefined]);
  expect(finishNow(review(huge, generalAdvisor()))).toMatchObject({
    view: 'engine',
    chancesBy: 'engine',
    goal: 131_072,
  });

  // An engine that never agrees with the player sends the review to the player's view first.
  const general = generalAdvisor();
  const advise = (board, effort) => ({ ...general.advise(board, effort), best: null });
  const reports = [...review(strong, { method: 'general', advise })];
  const shares = reports.map(({ done }) => done);
  expect([reports[0].view, reports.at(-1).view]).toEqual(['player', 'engine']);
  expect(shares).toEqual(shares.toSorted((first, second) => first - second));
});
