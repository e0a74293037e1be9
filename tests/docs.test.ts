// Runs the examples in the README and the docs, each page in an empty folder of its own.
import { execFile } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { scratchFolder, slideclimb } from './support/command.ts';

const TSX = join(process.cwd(), 'node_modules/tsx/dist/cli.mjs');
const pages = [
  'README.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
].map((path) => {
  const text = readFileSync(path, 'utf8');
  const blocks = (language) =>
    Array.from(
      text.matchAll(RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms')),
      ([, code]) => code,
    );
  const commands =
    blocks('sh')
      .join('')
      .match(/(?<=^(?:npx )?slideclimb ).*?(?=\s+#|$)/gm) ?? [];
  return { path, text, commands, programs: blocks('ts') };
});

test.each(pages.filter(({ commands }) => commands.length > 0))(
  'the commands in $path run',
  async ({ commands }) => {
    const folder = scratchFolder();
    for (const command of commands) {
      const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ''));
      const { code, stderr } = await slideclimb(words, { folder });
      expect(code, `${command}\n${stderr}`).toBe(0);
    }
  },
);

test.each(pages.filter(({ programs }) => programs.length > 0))(
  'the programs in $path run',
  async ({ programs }) => {
    const folder = scratchFolder();
    mkdirSync(join(folder, 'node_modules'));
    symlinkSync(process.cwd(), join(folder, 'node_modules/slideclimb'), 'junction');
    for (const program of programs) {
      writeFileSync(join(folder, 'example.mts'), program);
      const { stdout } = await promisify(execFile)(process.execPath, [TSX, 'example.mts'], {
        cwd: folder,
      });
      expect(stdout).not.toBe('');
      // A comment after a console.log shows what it prints.
      for (const [, shown] of program.matchAll(/console\.log\(.*\); \/\/ (.*)/g)) {
        expect(stdout.split(/\r?\n/)).toContain(shown);
      }
    }
  },
);

test('every link within the docs leads to a file', () => {
  const links = pages.flatMap(({ path, text }) =>
    Array.from(text.matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
      join(dirname(path), target),
    ),
  );
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter((target) => !existsSync(target))).toEqual([]);
});
