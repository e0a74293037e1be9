// Scripts that stand for people in the coach's benchmark. They share no code with the stand-in.

import { BLOCKED, type Cells, countEmpty } from '#2048/engine/grid';
import { playGame } from '#2048/engine/testing/players';
import type { History2048 } from '#2048/game';
import { exponentsOf } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { seededRandom } from '#core/chance';
import { ROOMY, type Script, SLIDERS } from './scripted/script.ts';

export { HELD_OUT_SCRIPTS } from './scripted/held-out.ts';
export type { Script } from './scripted/script.ts';
export { TUNING_SCRIPTS } from './scripted/tuning.ts';

const scratch = new Uint8Array(16);

/** Undefined where no move is left. */
function choose(script: Script, cells: Cells, random: () => number) {
  const { whenRoomy, shuns } = script;
  const { likes, slips } = whenRoomy && countEmpty(cells) >= ROOMY ? whenRoomy : script;
  const isSlip = random() < slips;
  let chosen = -1;
  let highest = Number.NEGATIVE_INFINITY;
  for (const slider of SLIDERS) {
    const points = slider.slide(cells, scratch);
    if (points === BLOCKED) continue;
    let liking = -Number.MAX_VALUE;
    if (slider.direction !== shuns)
      liking = isSlip ? random() : likes(scratch, slider.direction, points, cells);
    if (liking <= highest) continue;
    highest = liking;
    chosen = SLIDERS.indexOf(slider);
  }
  return chosen < 0 ? undefined : DIRECTIONS[chosen];
}

export function gameOf(script: Script, seed: string, mostMoves?: number): History2048 {
  const random = seededRandom(`slips ${seed}`);
  const draw = () => random.fraction();
  return playGame(
    (board) => choose(script, Uint8Array.from(exponentsOf(board)), draw) ?? 'up',
    {},
    seed,
    mostMoves,
  );
}

/** The share of play-outs in which the script itself makes the goal, after `first` if it is given. */
export function trueChance(
  script: Script,
  start: readonly number[],
  goal: number,
  count: number,
  first?: Direction,
): number {
  const random = seededRandom(`truth ${start.join()} ${first}`);
  const draw = () => random.fraction();
  let made = 0;
  for (let playOut = 0; playOut < count; playOut++) {
    let cells = Uint8Array.from(start);
    let spare = new Uint8Array(16);
    for (
      let move = first ?? choose(script, cells, draw);
      move;
      move = choose(script, cells, draw)
    ) {
      const points = SLIDERS[DIRECTIONS.indexOf(move)].slide(cells, spare);
      [cells, spare] = [spare, cells];
      if (points >= goal && cells.includes(Math.log2(goal))) {
        made++;
        break;
      }
      let skipped = Math.floor(draw() * countEmpty(cells));
      cells[cells.findIndex((tile) => tile === 0 && skipped-- === 0)] = draw() < 0.1 ? 2 : 1;
    }
  }
  return made / count;
}
