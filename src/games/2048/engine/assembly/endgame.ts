// The kernel that solves endgames, and answers from their checkpoints. JavaScript can't call a
// class's methods, so this gives it a function for each. docs/internals/endgames.md has the method.
import { PackedLayer } from './endgame/checkpoint';
import { Index } from './endgame/places';
import { Rules } from './endgame/rules';
import { Search } from './endgame/search';
import { Sweep } from './endgame/sweep';

export function newRules(locked: u32, tiles: u32, goal: u32, goalCell: i32): Rules {
  return new Rules(locked, tiles, goal, goalCell);
}

export function newIndex(rules: Rules, tailCells: u32, heaviest: u32): Index {
  return new Index(rules, tailCells, heaviest);
}

export function newPackedLayer(index: Index, largestLayer: u32): PackedLayer {
  return new PackedLayer(index, largestLayer);
}

export function bytesOf(packed: PackedLayer): usize {
  return packed.bytes;
}

export function open(packed: PackedLayer, weight: u32): void {
  packed.open(weight);
}

export function newSweep(index: Index, largestLayer: u32): Sweep {
  return new Sweep(index, largestLayer);
}

export function solveLayer(sweep: Sweep, weight: u32): void {
  sweep.begin(weight);
  sweep.addTiles();
  sweep.chooseMoves();
}

/** Takes the place of `solveLayer` for a layer that was kept. */
export function restoreLayer(sweep: Sweep, packed: PackedLayer): void {
  sweep.begin(packed.layer.weight);
  packed.unpack(sweep.slid);
  sweep.chooseMoves();
}

export function packLayer(sweep: Sweep, into: PackedLayer): u32 {
  return into.pack(sweep.layer, sweep.slid);
}

export function help(sweep: Sweep): void {
  sweep.help();
}

export function dismiss(sweep: Sweep): void {
  sweep.dismiss();
}

export function newSearch(index: Index, lower: PackedLayer, upper: PackedLayer): Search {
  return new Search(index, lower, upper);
}

export function chanceAfter(search: Search, board: u64, direction: u32, weight: u32): f32 {
  return search.chanceAfter(board, direction, weight);
}

export function slide(rules: Rules, board: u64, direction: u32): u64 {
  return rules.slide(board, direction);
}
