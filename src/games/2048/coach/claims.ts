// What can be said for a move. A claim is about particular tiles or a line of the board, and is true
// after that move. It becomes a fact only against another move, after which it is untrue.
import { type Board, emptyCells } from '#2048/rules/board';
import { legalMoves, slide } from '#2048/rules/slide';
import type { Fact, Habit } from './result.ts';
import {
  cornerAt,
  isIn,
  LINES,
  type Line,
  meanOverNewTiles,
  neighboursOf,
  type Outcome,
  orderFor,
  pairsOf,
  steps,
  type Tile,
} from './tiles.ts';

/** Smaller tiles are made again in a few moves, so where they lie teaches little. */
const LARGE = 16;
/** A tile among others that are this many times as large is far from merging with any. */
const FAR_LARGER = 4;
/** With more empty cells than this, one or two more hardly matter. */
const CROWDED = 6;

export interface Claim {
  readonly habit: Habit;
  /** How much it matters: about the exponent of the tile at stake. */
  readonly weight: number;
  /** Gives the fact, if the claim is plainly untrue after the other move. */
  readonly against: (other: Outcome) => Fact | false | undefined;
}

/** A position, and what the advised move makes of it. */
export interface Scene {
  readonly board: Board;
  /** The largest first. */
  readonly tiles: readonly Tile[];
  readonly best: Outcome;
}

export function claimsFor(scene: Scene): Claim[] {
  const finders = [corner, mainLine, merges, neighbours, smallTiles, strays, room, links];
  return finders.flatMap((find) => [...find(scene)]);
}

const rank = ({ value }: Tile): number => Math.log2(value);

function* corner({ board, tiles, best }: Scene): Iterable<Claim> {
  for (const tile of tiles.filter(({ value }) => value === tiles[0].value && value >= LARGE)) {
    const place = best.fateOf(tile);
    const name = cornerAt(board, place);
    if (!name || !best.spares(tile)) continue;
    const about = { tile: tile.value, corner: name, tiles: [tile] };
    const stays = (other: Outcome): boolean => steps(other.fateOf(tile), place) === 0;
    if (steps(tile, place) > 0) {
      yield {
        habit: 'recovery',
        weight: rank(tile) + 4,
        against: (other) =>
          other.spares(tile) &&
          !cornerAt(board, other.fateOf(tile)) && { kind: 'regainsCorner', ...about },
      };
      continue;
    }
    yield {
      habit: 'corner',
      weight: rank(tile) + 5,
      against: (other) => !stays(other) && { kind: 'leavesCorner', ...about },
    };
    yield {
      habit: 'forcedMove',
      weight: rank(tile) + 1,
      against(other) {
        if (!stays(other) || !other.spares(tile)) return undefined;
        const [played, safer] = [other, best].map((one) => chanceForcedFrom(one.board, tile));
        return played >= safer + 0.1 && { kind: 'forcedFromCorner', ...about, played, best: safer };
      },
    };
  }
}

/** The exact chance that the new tile leaves only moves that take a tile from its cell. */
function chanceForcedFrom(slid: Board, tile: Tile): number {
  return meanOverNewTiles(slid, (board) => {
    const moves = legalMoves(board).map((direction) => slide(board, direction).orders);
    return Number(moves.length > 0 && moves.every((orders) => orderFor(tile, orders)));
  });
}

/** A player builds along one edge. Of those that hold their largest tile, it has the largest sum. */
function* mainLine({ board, tiles, best }: Scene): Iterable<Claim> {
  const along = (line: Line, some: readonly Tile[]): Tile[] =>
    some.filter((tile) => isIn(line, board, tile));
  const sumOf = (line: Line): number =>
    along(line, best.tiles).reduce((sum, { value }) => sum + value, 0);
  const line = LINES.filter((one) => isIn(one, board, best.fateOf(tiles[0])))
    .sort((first, second) => sumOf(second) - sumOf(first))
    .at(0);
  if (!line || tiles[0].value < LARGE) return;
  for (const tile of along(line, tiles)) {
    if (tile.value < LARGE || !best.spares(tile) || !isIn(line, board, best.fateOf(tile))) continue;
    yield {
      habit: 'homeRow',
      weight: rank(tile) + 2,
      against: (other) =>
        !isIn(line, board, other.fateOf(tile)) && {
          kind: 'breaksHomeRow',
          tile: tile.value,
          line,
          tiles: [tile],
        },
    };
  }
  const length = line === 'top' || line === 'bottom' ? board.columns : board.rows;
  const isFull = (some: readonly Tile[]): boolean => along(line, some).length === length;
  if (isFull(best.tiles) && !isFull(tiles)) {
    yield {
      habit: 'homeRow',
      weight: 4.4,
      against: (other) => !isFull(other.tiles) && { kind: 'fillsHomeRow', line, tiles: [] },
    };
  }
  const isOrdered = (some: readonly Tile[]): boolean => {
    const values = along(line, some)
      .sort((first, second) => first.row - second.row || first.column - second.column)
      .map(({ value }) => value);
    const changes = values.slice(1).map((value, at) => value - values[at]);
    return changes.every((change) => change >= 0) || changes.every((change) => change <= 0);
  };
  if (along(line, best.tiles).length >= 3 && isOrdered(best.tiles)) {
    yield {
      habit: 'chain',
      weight: 4.2,
      against: (other) =>
        !isOrdered(other.tiles) && { kind: 'order', line, tiles: [], isNew: !isOrdered(tiles) },
    };
  }
}

function* merges({ best }: Scene): Iterable<Claim> {
  for (const made of best.merged) {
    const tiles = best.sourcesOf(made);
    const [first, second] = tiles;
    const tile = made.value;
    // A merge is no argument against a move that makes as large a tile.
    const isPassedBy = (other: Outcome): boolean =>
      other.spares(first, second) && other.merged.every(({ value }) => value < tile);
    yield {
      habit: 'merge',
      weight: rank(first) + 1,
      against: (other) =>
        isPassedBy(other) &&
        !areInLine(other, first, second) && { kind: 'missedMerge', tile, tiles },
    };
    yield {
      habit: 'merge',
      weight: rank(first) - 0.5,
      against: (other) =>
        isPassedBy(other) &&
        canMerge(other, first, second) && { kind: 'delayedMerge', tile, tiles },
    };
    for (const twin of best.pairs.filter((pair) => pair.includes(made)).flat()) {
      const [third, ...more] = best.sourcesOf(twin);
      if (more.length > 0) continue;
      const about = { tile: 2 * tile, tiles: [...tiles, third] };
      yield* towardMerge(made, (other) => {
        if (other.stepsBetween(first, second) > 0)
          return other.spares(first, second) && { kind: 'mergePath', ...about };
        const isApart = other.spares(third) && other.stepsBetween(first, third) > 1;
        return isApart && { kind: 'mergePlace', ...about };
      });
    }
  }
}

/** Whether two tiles lie in one row or column with nothing between them. */
function areInLine(outcome: Outcome, first: Tile, second: Tile): boolean {
  const [one, two] = [first, second].map((tile) => outcome.fateOf(tile));
  const isBetween = (tile: Tile): boolean =>
    tile !== one && tile !== two && steps(one, tile) + steps(tile, two) === steps(one, two);
  return (one.row === two.row || one.column === two.column) && !outcome.tiles.some(isBetween);
}

/** Of three equal tiles in a line a slide picks two, so only a lone pair is sure to merge. */
function canMerge(outcome: Outcome, first: Tile, second: Tile): boolean {
  const [one, two] = [first, second].map((tile) => outcome.fateOf(tile));
  const axis = one.row === two.row ? 'row' : 'column';
  const alike = outcome.tiles.filter(
    (tile) => tile.value === one.value && tile[axis] === one[axis],
  );
  return alike.length === 2 && areInLine(outcome, first, second);
}

/** A claim that two tiles are ready to merge. It weighs little if the other move readies as large a pair. */
function* towardMerge(half: Tile, against: Claim['against']): Iterable<Claim> {
  const isBehind = (other: Outcome): boolean =>
    other.merged.every(({ value }) => value <= half.value) &&
    other.pairs.every(([{ value }]) => value < half.value);
  yield {
    habit: 'merge',
    weight: rank(half) + 1.5,
    against: (other) => isBehind(other) && against(other),
  };
  yield { habit: 'merge', weight: rank(half) / 10, against };
}

/** Two tiles that are equal, or close in size, and touch. */
function* neighbours({ tiles: all, best }: Scene): Iterable<Claim> {
  for (const tiles of pairsOf(all)) {
    const [larger, smaller] = tiles;
    if (!best.spares(...tiles) || best.stepsBetween(...tiles) !== 1) continue;
    const touched = steps(...tiles) === 1;
    const areApart = (other: Outcome): boolean =>
      other.spares(...tiles) && other.stepsBetween(...tiles) > 1;
    if (larger.value === smaller.value) {
      const kind = touched ? 'brokenPair' : 'setsUpMerge';
      const fact = { kind, tile: 2 * larger.value, tiles } as const;
      yield* towardMerge(
        smaller,
        (other) => areApart(other) && !areInLine(other, ...tiles) && fact,
      );
    } else if (smaller.value >= LARGE / 2 && larger.value <= FAR_LARGER * smaller.value) {
      const kind = touched ? 'brokenChain' : 'joinsChain';
      const gap = rank(larger) - rank(smaller);
      // Nothing is lost if another tile of the smaller one's size takes its place.
      const hasLink = (other: Outcome): boolean =>
        other.tiles.some(
          (tile) => tile.value === smaller.value && steps(tile, other.fateOf(larger)) === 1,
        );
      yield {
        habit: 'chain',
        weight: rank(smaller) + (touched ? 2 : 1) - 1.5 * gap,
        against: (other) =>
          areApart(other) &&
          !hasLink(other) && { kind, tile: larger.value, next: smaller.value, tiles },
      };
    }
  }
}

/** A small tile is in the way where it is shut in, or lies between two large ones. */
function* smallTiles({ board, tiles, best }: Scene): Iterable<Claim> {
  for (const small of tiles.filter(({ value }) => FAR_LARGER * value <= tiles[0].value)) {
    const around = (outcome: Outcome): (Tile | undefined)[] =>
      neighboursOf(board, outcome.fateOf(small)).map((cell) => outcome.at(cell));
    const isFree = around(best).some((tile) => !tile || tile.value <= best.fateOf(small).value);
    const wallsOf = (outcome: Outcome, ratio: number): [Tile, Tile] | undefined =>
      pairsOf(around(outcome).filter((tile) => tile !== undefined)).find(
        ([one, two]) =>
          (one.row === two.row || one.column === two.column) &&
          Math.min(one.value, two.value) >= ratio * outcome.fateOf(small).value,
      );
    const isShutIn = (outcome: Outcome): boolean =>
      around(outcome).every((tile) => tile && tile.value >= FAR_LARGER * small.value);
    if (isFree) {
      yield {
        habit: 'chain',
        weight: 5,
        against: (other) =>
          other.spares(small) &&
          isShutIn(other) && { kind: 'trappedTile', tile: small.value, tiles: [small] },
      };
    }
    if (wallsOf(best, 1)) continue;
    yield {
      habit: 'chain',
      weight: 4.3,
      against(other) {
        const walls = (wallsOf(other, FAR_LARGER) ?? []).flatMap((tile) => other.sourcesOf(tile));
        if (walls.length !== 2 || !other.spares(small)) return undefined;
        const [tile, next] = walls.map(({ value }) => value).sort((one, two) => two - one);
        return (
          next >= LARGE && {
            kind: 'blockedTile',
            blocker: small.value,
            tile,
            next,
            tiles: [small, ...walls],
          }
        );
      },
    };
  }
}

/** Only the largest tile that two moves place differently counts, or this would speak against the advice. */
function* strays({ tiles: [largest, ...rest], best }: Scene): Iterable<Claim> {
  for (const stray of rest.filter(({ value }) => value >= LARGE && value < largest.value)) {
    yield {
      habit: 'chain',
      weight: rank(stray) - 2,
      against(other) {
        const lead = (tile: Tile): number =>
          other.stepsBetween(largest, tile) - best.stepsBetween(largest, tile);
        return (
          [best, other].every((outcome) => outcome.spares(largest, stray)) &&
          lead(stray) > 0 &&
          rest.every((tile) => tile.value < stray.value || lead(tile) >= 0) && {
            kind: 'strayTile',
            tile: stray.value,
            next: largest.value,
            tiles: [stray, largest],
          }
        );
      },
    };
  }
}

function* room({ best }: Scene): Iterable<Claim> {
  const emptyAfter = ({ board }: Outcome): number => emptyCells(board).length;
  const [empty, pairs] = [emptyAfter(best), best.pairs];
  yield {
    habit: 'space',
    weight: 3.8,
    against(other) {
      const played = emptyAfter(other);
      return (
        played <= CROWDED && played < empty && { kind: 'room', played, best: empty, tiles: [] }
      );
    },
  };
  const tiles = [...new Set(pairs.flat())].flatMap((tile) => best.sourcesOf(tile));
  yield {
    habit: 'merge',
    weight: 1.9,
    against(other) {
      const played = other.pairs.length;
      return (
        played < pairs.length &&
        emptyAfter(other) <= empty && { kind: 'pairs', played, best: pairs.length, tiles }
      );
    },
  };
}

/** A tile beside one twice its size merges with it as soon as it doubles. */
function* links({ best }: Scene): Iterable<Claim> {
  const count = ({ tiles }: Outcome): number =>
    tiles.filter((tile) =>
      tiles.some((one) => one.value === 2 * tile.value && steps(one, tile) === 1),
    ).length;
  const most = count(best);
  yield {
    habit: 'chain',
    weight: 0,
    against(other) {
      const played = count(other);
      return played > 0 && played < most && { kind: 'links', played, best: most, tiles: [] };
    },
  };
}
