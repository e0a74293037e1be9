// Makes the stand-in for one player: their style, at their strength.
import type { LongWork } from '#2048/engine/long-work';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { type Choice, fitStyle } from './fit.ts';
import {
  type Exponents,
  type Home,
  type Homes,
  holdsCorner,
  homesOf,
  sumOf,
  TOP_EXPONENT,
} from './home.ts';
import { OWN_MOVE, StandIn, type Style } from './stand-in.ts';
import { TEACHER_WEIGHTS, type Teacher } from './teacher.ts';

/** Moves, and the positions around them: there is one more position than moves. */
export interface Play {
  readonly size: Size;
  readonly positions: readonly Exponents[];
  readonly directions: readonly Direction[];
}

/** What is assumed of a player until their moves say otherwise. */
const ORDINARY: Style = { weights: TEACHER_WEIGHTS.map((weight) => 0.7 * weight), slips: 0.01 };
/** Some of what the fit takes for chance is good sense, so the stand-in plays less randomly than fitted. */
const SHARPNESS = 2;
/** Shortfalls count up to this, so that a few slips don't hide how a player usually chooses. */
const CAPPED_SHORTFALL = 3;
/** The skill that each standard error of foresight adds, beyond the first. */
const SKILL_BY_FORESIGHT = 0.25;
/** More skill to try in turn, where the player got further than their stand-in does. */
const EXTRA_SKILLS = [0, 0.4, 1, 2.5, 8];
/** The share of the stand-in's games that must get as far as the player did. */
const PLAUSIBLE = 0.05;
/** A player whose largest tile is in their corner this often is one who keeps a corner. */
const KEEPS_CORNER = 0.6;
/** Foresight is measured on the last moves: this many on 4x4, and fewer where search costs more. */
const FORESIGHT_MOVES = 1000;
const TRIAL_GAMES = 120;
const TRIAL_WORK = 500_000;
/** Fewer trial games than this mean that play-outs are too long to learn anything from. */
const FEWEST_TRIALS = 16;

export class Player {
  readonly homes: Homes;
  readonly home: Home;
  readonly keepsCorner: boolean;
  /** Each move, turned to the player's usual home. */
  readonly choices: readonly Choice[];
  readonly #play: Play;
  readonly #style: Style;
  readonly #skill: number;
  #extraSkill = 0;

  /** `canStandIn` must hold. */
  constructor(play: Play, teacher: Teacher) {
    this.#play = play;
    this.homes = homesOf(play.size, play.positions);
    const home = this.homes.usual;
    this.home = home;
    this.choices = play.directions.map((direction, at) => ({
      rows: home.turn(play.positions[at]),
      move: home.directions.indexOf(direction),
    }));
    const held = play.positions.filter((cells, at) =>
      holdsCorner(this.homes.recent[at].turn(cells)),
    );
    this.keepsCorner = held.length >= KEEPS_CORNER * play.positions.length;
    this.#style = fitStyle(home.size, this.choices, ORDINARY);
    this.#skill = SKILL_BY_FORESIGHT * Math.max(0, this.#foresight(teacher) - 1);
  }

  /** A stand-in that plays until it makes the tile `goal`. Skill is a share of the teacher's weights, added to its own. */
  standIn(goal: number): StandIn {
    const skill = this.#skill + this.#extraSkill;
    const weights = this.#style.weights.map(
      (weight, at) => SHARPNESS * (weight + skill * TEACHER_WEIGHTS[at]),
    );
    return new StandIn(this.home.size, { weights, slips: this.#style.slips }, Math.log2(goal));
  }

  /** Raises the stand-in's skill until the game is one that it might have played. False if none does. */
  *matchStrength(): LongWork<void, boolean> {
    const { positions } = this.#play;
    const start = this.home.turn(positions[0]);
    // The sum before the last move, which no new tile has yet decided.
    const reached = sumOf(positions[Math.max(0, positions.length - 2)]);
    for (this.#extraSkill of EXTRA_SKILLS) {
      const standIn = this.standIn(Number.POSITIVE_INFINITY);
      let games = 0;
      let asFar = 0;
      for (; games < TRIAL_GAMES && standIn.scorer.work < TRIAL_WORK; games++) {
        let outcome = standIn.begin(start, OWN_MOVE, games);
        while (outcome === 'playing' && standIn.sum < reached) outcome = standIn.step();
        if (standIn.sum >= reached) asFar++;
        if (asFar >= 2 * PLAUSIBLE * TRIAL_GAMES && games >= FEWEST_TRIALS) return true;
        yield;
      }
      if (games < FEWEST_TRIALS) return false;
      if (asFar >= PLAUSIBLE * games) return true;
    }
    return false;
  }

  /**
   * In standard errors, how much better the moves are by a search than the fitted style expects.
   * The style sees no further than the slide, so it is weaker than a player who plans.
   */
  #foresight(teacher: Teacher): number {
    const { rows, columns } = this.home.size;
    const fitted = new StandIn(this.home.size, this.#style, 0);
    let lead = 0;
    let variance = 1;
    for (const { rows: board, move } of this.choices.slice(
      -FORESIGHT_MOVES / Math.max(1, (rows * columns) / 16) ** 2,
    )) {
      const odds = fitted.oddsAt(board);
      const shortfalls = teacher
        .shortfalls(this.home, board)
        .map((short) => Math.min(short, CAPPED_SHORTFALL));
      const expected = odds.reduce((sum, chance, at) => sum + chance * shortfalls[at], 0);
      lead += expected - shortfalls[move];
      variance += odds.reduce(
        (sum, chance, at) => sum + chance * (shortfalls[at] - expected) ** 2,
        0,
      );
    }
    return lead / Math.sqrt(variance);
  }
}

/** Whether the tiles fit the stand-in's board, and its play-outs toward `goal` come to an end. */
export function canStandIn({ size, positions }: Play, goal: number): boolean {
  const largest = Math.max(...Array.from(positions[positions.length - 1]));
  return largest < TOP_EXPONENT && (goal <= 2 ** TOP_EXPONENT || size.rows * size.columns <= 16);
}
