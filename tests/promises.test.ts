// What programs may rely on. Add to the fixtures; never take anything out of them.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHELL_COMMANDS } from '#terminal/cli/commands';
import { GAMES } from '#terminal/cli/games';

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));

/** A function's name, or a class's with those of its members. */
function namesOf([name, value]) {
  const members = Object.getOwnPropertyNames(value?.prototype ?? {}).filter(
    (member) => member !== 'constructor',
  );
  return [name, ...members.map((member) => `${name}.${member}`)];
}

test.each(Object.entries(frozen('exports')))(
  '%s exports exactly what is promised',
  async (entry, names) => {
    const offered = Object.entries(await import(entry)).flatMap(namesOf);
    expect(new Set(offered)).toEqual(new Set(names));
  },
);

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
