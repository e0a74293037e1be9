// `npm run test:package`: installs the package outside the checkout, as users do, and uses it.
// It needs the npm registry, so it stands apart from `npm test`.

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';

const CONSUMER_SAYS = '2200000000000000 4 single 0000001001000000 bad-code-character 14.2533\n';
const TSC = resolve('node_modules/typescript/bin/tsc');

function tarball(folder) {
  // The tests have built it already, and a build now would pull it from under them.
  const packed = execSync(`npm pack --json --ignore-scripts --pack-destination "${folder}"`);
  return join(folder, JSON.parse(packed)[0].filename);
}

describe.each([
  ['a tarball', tarball],
  ['a git URL of the last commit', () => `git+${pathToFileURL(process.cwd()).href}`],
])('installed from %s', (_, source) => {
  const folder = mkdtempSync(join(tmpdir(), 'slideclimb-user-'));
  const installed = join(folder, 'node_modules/slideclimb');
  const env = { ...process.env, SLIDECLIMB_HOME: join(folder, 'home'), NO_COLOR: '1' };
  const run = (command) => execSync(command, { cwd: folder, env, encoding: 'utf8' });
  const json = (args) => JSON.parse(run(`npx --no -- slideclimb ${args} --json`));

  async function bundle(entry) {
    const options = { write: false, minify: false, lib: { entry, formats: ['es'] } };
    const [{ output }] = await build({
      root: folder,
      configFile: false,
      logLevel: 'error',
      build: options,
    });
    return output[0];
  }

  beforeAll(() => {
    writeFileSync(join(folder, 'package.json'), '{ "name": "user", "type": "module" }');
    run(`npm install --no-audit --no-fund --prefer-offline "${source(folder)}"`);
    copyFileSync('tests/package/consumer.ts', join(folder, 'consumer.ts'));
  }, 600_000);
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('the command plays both games and gives a hint', () => {
    expect(json('2048 play --board 1100 --moves L')).toMatchObject({ score: 4 });
    expect(json('snakes play mini --dice cycle --auto').steps).toHaveLength(16);
    expect(json('2048 hint 0012001301245678')).toMatchObject({ method: 'network' });
  });

  test('the command serves the app, and rooms to a strict TypeScript program', async () => {
    const server = spawn(
      process.execPath,
      [join(installed, 'dist/terminal/cli/main.js'), 'web', '--port', '0'],
      { env },
    );
    onTestFinished(() => void server.kill());
    const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
    expect(await (await fetch(url)).text()).toContain('<title>Slide');
    copyFileSync('tests/package/online.ts', join(folder, 'online.ts'));
    run(`node "${TSC}" --strict --module nodenext --target es2023 online.ts`);
    const program = `import('./online.js').then((it) => it.firstRoll('${url}')).then((view) => console.log(view.moves))`;
    expect(run(`node -e "${program}"`)).toBe('1\n');
  });

  test('the network is there once, and no test is', () => {
    const files = readdirSync(join(installed, 'dist'), { recursive: true });
    expect(files.filter((file) => /\.ntn$|\.test\.|testing/.test(file))).toEqual([
      join('app/engine/network-5.ntn'),
    ]);
  });

  test('a strict TypeScript program compiles, and runs in Node and from a bundle', async () => {
    run(`node "${TSC}" --strict --module nodenext --target es2023 consumer.ts`);
    expect(run('node consumer.js')).toBe(CONSUMER_SAYS);
    writeFileSync(join(folder, 'bundle.js'), (await bundle('consumer.ts')).code);
    expect(run('node bundle.js')).toBe(CONSUMER_SAYS);
  });

  test('importing the rules loads neither the engine nor the page', () => {
    const loaded = new Set(
      ['2048', 'snakes'].map((game) => join(installed, `dist/games/${game}/index.js`)),
    );
    for (const file of loaded) {
      for (const [, name] of readFileSync(file, 'utf8').matchAll(/from ["']([.#][^"']+)/g))
        loaded.add(createRequire(file).resolve(name));
    }
    const paths = Array.from(loaded, (file) => file.split('/dist/').at(-1));
    expect(paths).toContain('core/history.js');
    expect(paths).toContain('games/2048/rules/merge.js');
    expect(paths.filter((path) => /\b(engine|coach|web|online|terminal)\//.test(path))).toEqual([]);
  });
});
