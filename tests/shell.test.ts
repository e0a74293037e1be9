import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, slideclimb, start } from './support/command.ts';

const CHINESE = /\p{sc=Han}/u;

describe('the shell', () => {
  it('shows how to start, and its version', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await slideclimb('')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('slideclimb 2048 play'),
    });
    expect(await slideclimb('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it('takes the language from the locale, or from --lang anywhere', async () => {
    const env = { LANG: 'zh_CN.UTF-8' };
    expect((await slideclimb('--help', { env })).stdout).toContain('示例');
    expect((await slideclimb('snakes --lang=en play --help', { env })).stdout).toMatch(
      /Examples:\n {2}slideclimb snakes play/,
    );
    expect((await slideclimb('2048 play --help --lang zh')).stdout).toContain('选项');
  });

  it.each([
    ['snaks', 'Did you mean snakes?'],
    ['2048 play --sise 3x3', 'Did you mean --size?'],
    ['2048 play --size', '--size needs a value'],
    ['2048 play --size 9x9', "--size: A board can't be 9x9"],
    ['2048 play --target 1e3', '--target: "1e3"'],
    ['2048 play --moves LUX', '--moves: Character 3'],
    ['2048 play --board 12!4', '--board: Character 3'],
    ['2048 play --daily --seed 1', "--daily can't go with --seed"],
    ['snakes play mini classic', '"classic" is one argument too many'],
    ['snakes play --players 2.5', '--players: "2.5"'],
    ['snakes play --players 1 --computers 2', '--computers needs 2 players'],
    ['snakes play --rolls 3,7', '--rolls: Move 2'],
    [
      'snakes play --third cancel',
      '--third: A rule for the third roll in a row needs a rule to roll again',
    ],
    ['snakes play nowhere.json', 'nowhere.json: There is no such file'],
    ['snakes draw --out no/such.svg', 'no/such.svg: There is no such file'],
    ['replay', 'FILE is missing'],
    ['replay .', 'This is a folder'],
    ['resume abc', 'No saved game'],
    ['web --port 70000', '--port'],
    ['--lang fr', '--lang: "fr"'],
  ])('refuses %s with its cause', async (args, cause) => {
    const { code, stdout, stderr } = await slideclimb(args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain(cause);
    expect(stderr.trim().split('\n')).toHaveLength(1);
  });

  it.each(['snaks', 'replay', 'web --port', 'snakes play --dice 9'])(
    'refuses %s in Chinese',
    async (args) => {
      expect(await slideclimb(`--lang zh ${args}`)).toMatchObject({
        code: 2,
        stderr: expect.stringMatching(CHINESE),
      });
    },
  );

  it('never passes on an escape from a name, a path or a flag', async () => {
    const hostile = 'x\x1b[2J';
    for (const args of [
      ['snakes', 'play', 'mini', '--auto', '--names', hostile],
      ['replay', hostile],
      [`--${hostile}`],
    ]) {
      const { stdout, stderr } = await slideclimb(args);
      expect(stdout + stderr).toContain('[2J');
      expect(stdout + stderr).not.toContain('\x1b');
    }
  });

  it('uses colour in a terminal, unless NO_COLOR is set', async () => {
    const run = (env) =>
      slideclimb('', { terminal: true, env: { TERM: 'xterm-256color', ...env } });
    expect((await run({ NO_COLOR: '' })).stdout).toContain('\x1b[');
    expect((await run({ NO_COLOR: '1' })).stdout).not.toContain('\x1b[');
  });

  it('ends quietly when its reader has had enough', async () => {
    const { child, ended } = start('snakes draw');
    child.stdout.destroy();
    await once(child, 'exit');
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  it('refuses input past the limit without waiting for its end', async () => {
    const { child, ended } = start('replay -');
    child.stdin.write(Buffer.alloc(17 * 2 ** 20, ' '));
    expect(await ended).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('larger than 16 MB'),
    });
  });

  it('says in a sentence that the home cannot be written', async () => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'home'));
    writeFileSync(join(folder, 'home', 'saves'), '');
    const { code, stderr } = await slideclimb('import -', { folder, input: 'replay_ $É' });
    expect(code).toBe(2);
    expect(stderr).toMatch(/^slideclimb: .*saves.*not a folder/m);
  });
});
