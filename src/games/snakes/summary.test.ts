import { expect, it } from 'vitest';
import { History } from '#core/history';
import { snakesGame } from './game.ts';
import { mini } from './rules/built-in.ts';
import { checkOptions } from './rules/options.ts';
import { summarize } from './summary.ts';

it.each([false, true])("counts only a person's win as won (computer: %s)", (computer) => {
  const history = new History(
    snakesGame,
    checkOptions({ board: mini, players: [{ computer }] }),
    '1',
  );
  for (const face of [6, 6, 2]) history.play({ roll: [face] });
  expect(summarize(history)).toMatchObject({ kind: 'Mini', moves: 3, over: true, won: !computer });
});
