import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatBoard, newGame, play } from '#2048/index';
import { jsonOf, scratchFolder, slideclimb, start } from './support/command.ts';

const REFERENCE = [1, 11, 4, 8, 13, 8, 18, 20, 23, 23, 23, 23, 16, 18, 21, 25];

describe('snakes play', () => {
  it('plays the reference game', async () => {
    const steps = REFERENCE.map((square, index) => ({
      player: 1,
      dice: [(index % 6) + 1],
      square,
    }));
    expect(await jsonOf('snakes play mini --dice cycle --auto')).toEqual({
      steps,
      outcome: 'won',
      winner: 1,
    });
  });

  it('logs it in both languages', async () => {
    const linesIn = async (language) =>
      (await slideclimb(`snakes play mini --dice cycle --auto --lang ${language}`)).stdout
        .trim()
        .split('\n');
    const chinese = await linesIn('zh');
    expect([chinese[2], chinese[10], chinese[16]]).toEqual([
      '第2步: 骰子: 2, 走到 11',
      '第10步: 骰子: 4, 太大, 不走',
      '第16步: 骰子: 4, 走到 25.',
    ]);
    expect([chinese.length, (await linesIn('en')).length]).toEqual([18, 18]);
  });

  it('plays the given rolls', async () => {
    expect(await jsonOf('snakes play mini --players 2 --dice 2d6 --rolls 1+2,1+1')).toEqual({
      steps: [
        { player: 1, dice: [1, 2], square: 11 },
        { player: 2, dice: [1, 1], square: 2 },
      ],
      outcome: 'unfinished',
      winner: null,
    });
  });

  it('stops a game that can never end', async () => {
    expect(await jsonOf('snakes play --dice cycle --auto')).toMatchObject({
      outcome: 'endless',
      winner: null,
    });
  });

  it('stops a game that would take for ever, and says so', async () => {
    const heads = Array.from({ length: 98 }, (_, index) => index + 2).filter(
      (square) => square % 6 !== 1,
    );
    const input = JSON.stringify({
      version: 1,
      squares: 100,
      jumps: Object.fromEntries(heads.map((head) => [head, 1])),
    });
    const { stdout, stderr } = await slideclimb('snakes play - --auto --seed 1 --json', { input });
    expect(JSON.parse(stdout).outcome).toBe('unfinished');
    expect(stderr).toContain('Stopped after 100,000 rolls');
  });
});

describe('2048 play', () => {
  it("plays the library's game for a seed", async () => {
    const state = ['left', 'up', 'right', 'down'].reduce(
      (before, direction) => play(before, direction)?.state ?? before,
      newGame({ seed: '7', size: { rows: 3, columns: 5 } }),
    );
    const { score, moves } = state;
    expect(await jsonOf('2048 play --size 3x5 --seed 7 --moves LURD')).toEqual({
      board: formatBoard(state.board),
      score,
      moves,
      won: false,
      over: false,
    });
  });

  it('skips a move that changes nothing, and wins at the target', async () => {
    expect(await jsonOf('2048 play --board AA00 --moves UL')).toMatchObject({
      score: 2048,
      moves: 1,
      won: true,
    });
  });
});

it.each(['2048', 'snakes'])('%s play waits for no key in a pipe', async (game) => {
  expect(await start(`${game} play`).ended).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('needs a terminal'),
  });
});

describe('replay', () => {
  it.each([
    ['2048 play --moves LURDLURD', 'game.json'],
    ['2048 play --moves LURDLURD', 'game.vrs'],
    ['snakes play --players 3 --bump --auto --seed 1', 'game.json'],
  ])('shows what %s wrote to %s', async (args, file) => {
    const folder = scratchFolder();
    const played = await jsonOf(`${args} --out ${file}`, { folder });
    expect(await jsonOf(`replay ${file}`, { folder })).toEqual(played);
  });

  it('names the file and the first bad move', async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, 'bad.txt'), 'replay_ $ÉÉ€');
    expect(await slideclimb('replay bad.txt', { folder })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('bad.txt: Move 3'),
    });
  });
});

describe('the workshop', () => {
  it('analyzes a board', async () => {
    const analysis = await jsonOf('snakes analyze --players 2');
    expect(analysis).toMatchObject({
      finishProbability: 1,
      rolls: { mean: expect.closeTo(39.225122308235, 9), shortest: 7 },
      turns: { sd: expect.closeTo(25.224957, 5), median: 32, mode: 22, p90: 72 },
      players: { count: 2, meanTurns: expect.closeTo(52.154002, 5), method: 'exact' },
    });
    expect(analysis.jumps).toHaveLength(19);
  });

  it('says it in words with a histogram, and writes CSV', async () => {
    const folder = scratchFolder();
    const args =
      'snakes analyze mini --exact --seconds-per-turn 60 --distribution d.csv --matrix m.csv';
    const { stdout } = await slideclimb(args, { folder });
    expect(stdout).toMatch(/about 14 minutes.*█.*6384583497\/447937810/s);
    expect(readFileSync(join(folder, 'd.csv'), 'utf8')).toMatch(/^turns,probability/);
    expect(readFileSync(join(folder, 'm.csv'), 'utf8').split('\n').length).toBeGreaterThan(25);
  });

  it('generates a board, with its rules, that analyzes to the wanted length', async () => {
    const { stdout: input } = await slideclimb(
      'snakes generate --squares 60 --turns 20 --again six --seed 1',
    );
    expect(JSON.parse(input)).toMatchObject({ squares: 60, rules: { again: 'six' } });
    const { turns } = await jsonOf('snakes analyze -', { input });
    expect(Math.abs(turns.mean / 20 - 1)).toBeLessThanOrEqual(0.01);
  });

  it('reads a typed board, and says on standard error what it assumed', async () => {
    const { stdout, stderr } = await slideclimb('snakes analyze - --json', { input: '3 -> 11\n' });
    expect(JSON.parse(stdout).jumps).toMatchObject([{ from: 3, to: 11 }]);
    expect(stderr).toContain('100');
  });

  it('draws a board', async () => {
    const folder = scratchFolder();
    expect(await slideclimb('snakes draw mini --out mini.svg', { folder })).toMatchObject({
      code: 0,
    });
    expect(readFileSync(join(folder, 'mini.svg'), 'utf8')).toMatch(/<svg.*>25<.*<\/svg>/s);
  });
});
