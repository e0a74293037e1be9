// What programs may rely on. Add to the fixtures; never take anything out of them.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { SHELL_COMMANDS } from '#terminal/cli/commands';
import { GAMES } from '#terminal/cli/games';

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

test('the commands take exactly the promised operands and flags', () => {
  const commands = [
    ...SHELL_COMMANDS.map((command) => [command.name, command]),
    ...GAMES.flatMap(({ id, commands: own }) =>
      own.map((command) => [`${id} ${command.name}`, command]),
    ),
  ];
  const offered = commands.map(([name, { operand, flags }]) => [
    name,
    [
      operand?.usage,
      ...Object.entries(flags).map(([flag, { value }]) => (value ? `${flag}=` : flag)),
    ]
      .filter(Boolean)
      .join(' '),
  ]);
  expect(Object.fromEntries(offered)).toEqual(frozen('flags'));
});

test('slideclimb/network is the network that the page and the command use', () => {
  const exported = createRequire(import.meta.url).resolve('slideclimb/network');
  expect(exported).toBe(resolve('dist/app', NETWORK_FILE));
});
