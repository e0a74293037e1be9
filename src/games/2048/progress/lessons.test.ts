// Each taught move must be the only one that does what its lesson says, by rules written afresh here
// on plain numbers, and the engine, which knows nothing of corners or rows, must find no harm in it.
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { lineOf } from '#2048/coach/game';
import { NETWORK_FILE } from '#2048/engine/advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { tileValue } from '#2048/rules/board';
import { LESSONS } from './lessons.ts';

const ROWS = [0, 4, 8, 12].map((first) => [first, first + 1, first + 2, first + 3]);
const COLUMNS = [0, 1, 2, 3].map((first) => [first, first + 4, first + 8, first + 12]);
const backward = (lines) => lines.map((line) => line.toReversed());
const LINES = { left: ROWS, right: backward(ROWS), up: COLUMNS, down: backward(COLUMNS) };

function slides(cells) {
  return Object.entries(LINES).flatMap(([direction, lines]) => {
    const slid = cells.map(() => 0);
    for (const line of lines) {
      const tiles = line.map((cell) => cells[cell]).filter(Boolean);
      for (let at = 0; at < tiles.length; at++) {
        if (tiles[at] === tiles[at + 1]) tiles.splice(at, 2, 2 * tiles[at]);
        slid[line[at]] = tiles[at];
      }
    }
    return slid.join() === cells.join() ? [] : [{ direction, slid }];
  });
}

const withNewTile = (slid) =>
  slid.flatMap((tile, cell) => (tile ? [] : [slid.with(cell, 2), slid.with(cell, 4)]));
const cornered = (slid) => slid[12] === Math.max(...slid);
const homeFull = (slid) => cornered(slid) && slid.slice(12).every(Boolean);
const joins = (one, other) => (slid) =>
  cornered(slid) &&
  Object.values(LINES)
    .flat()
    .some((line) => line.some((cell, at) => slid[cell] === one && slid[line[at + 1]] === other));
const makes = (tile) => (slid, before) =>
  cornered(slid) &&
  slid.filter((it) => it === tile).length > before.filter((it) => it === tile).length;
const allows = (aim) => (slid) => slides(slid).some((next) => aim(next.slid, slid));
const linesUp = (tile) => (slid) => cornered(slid) && allows(makes(2 * tile))(slid);
const neverForced = (slid) => cornered(slid) && withNewTile(slid).every(allows(cornered));
const survives = (slid) => cornered(slid) && withNewTile(slid).every(allows(() => true));

/** What each move of each exercise is said to do. */
const AIMS = {
  stay: [cornered],
  drop: [cornered],
  tempt: [makes(64)],
  fill: [homeFull],
  gap: [homeFull],
  free: [homeFull],
  join: [joins(256, 128)],
  link: [joins(128, 64)],
  cascade: [makes(256), makes(512), makes(1024), makes(2048)],
  trap: [() => true],
  avoid: [neverForced],
  spare: [neverForced],
  back: [cornered],
  along: [cornered],
  evict: [allows(cornered), cornered],
  above: [linesUp(64), makes(128)],
  across: [linesUp(128), makes(256)],
  level: [linesUp(32)],
  pair: [survives],
  either: [survives],
};

const engine = await loadNetwork(readFileSync(`public/${NETWORK_FILE}`));

describe.each(Object.values(LESSONS).flat())('the exercise $name', ({ name, board, line }) => {
  const game = lineOf(board, line);
  const steps = game.moves.map(({ direction }, at) => ({ direction, ...game.stateAt(at) }));

  it('teaches the only moves that do what it says', () => {
    expect(steps).toHaveLength(line.split(' ').length);
    const answers = AIMS[name].map((aim, at) => {
      const cells = steps[at].board.items.map(tileValue);
      return slides(cells).flatMap(({ direction, slid }) => (aim(slid, cells) ? direction : []));
    });
    expect(answers).toEqual(steps.map(({ direction }) => [direction]));
  });

  it('teaches moves that the engine values within 0.5% of its own', () => {
    for (const step of steps) {
      const { moves } = engine.advise(step.board, { depth: 3 });
      const taught = moves.find(({ direction }) => direction === step.direction);
      expect(taught.value / moves[0].value).toBeGreaterThan(0.995);
    }
  });
});
