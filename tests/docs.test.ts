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
import manifest from '../package.json' with { type: 'json' };
import { scratchFolder, slideclimb } from './support/command.ts';

const TSX = join(process.cwd(), 'node_modules/tsx/dist/cli.mjs');
const pages = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll('\\', '/')}`),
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

/** A heading's anchor, as GitHub makes it. */
function anchorsOf(text) {
  return Array.from(text.matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d -]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test('every link within the docs leads to a file, and to a heading in it', () => {
  const links = pages.flatMap(({ path, text }) =>
    Array.from(text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g), ([, file, anchor]) => ({
      from: path,
      file: file ? join(dirname(path), file) : path,
      anchor,
    })),
  );
  const leadsNowhere = ({ file, anchor }) =>
    !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, 'utf8')).includes(anchor));
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(leadsNowhere)).toEqual([]);
});

test('the README leads to every page', () => {
  const [readme, ...others] = pages;
  expect(
    others.map(({ path }) => path).filter((path) => !readme.text.includes(`](${path}`)),
  ).toEqual([]);
});

const libraries = Object.entries(manifest.exports)
  .filter(([, file]) => (file.node ?? file).endsWith('.js'))
  .map(([entry]) => entry.replace('.', manifest.name));

test.each(libraries)('the reference names everything that %s exports', async (entry) => {
  const reference = readFileSync('docs/reference/exports.md', 'utf8');
  const names = Object.keys(await import(entry));
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !RegExp(`\`${name}\\b`).test(reference))).toEqual([]);
});
