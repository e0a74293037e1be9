// One position, played again and again with new luck. An endgame's formation gets a new start each time.
import * as v from 'valibot';
import { isFormation, typicalStart } from '#2048/endgame/formations';
import { type EndgamePosition, playOffered, withOffers } from '#2048/endgame/position';
import { type Board, exponentsOf, tileValue } from '#2048/rules/board';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { isMerge } from '#2048/rules/merge';
import { type GameEvent, type GameState, type Move, newGame } from '#2048/rules/play';
import { freshSeed } from '#core/chance';
import { count } from '#core/input';
import { goalSum } from './chances.ts';

export const drillProgressSchema = v.object({
  version: v.literal(1),
  made: count,
  /** How many tries have ended. */
  tries: count,
  /** The seed and the moves of the current try. */
  seed: v.string(),
  directions: v.array(v.picklist(DIRECTIONS)),
  /** Perfect play began this try, so it doesn't count. */
  isWatched: v.optional(v.boolean()),
});

export type DrillProgress = v.InferOutput<typeof drillProgressSchema>;

/** A move of the current try, and the board that it was played on. */
export interface DrillTurn {
  readonly board: Board;
  readonly move: Required<Move>;
}

export class Drill {
  readonly position: EndgamePosition;
  #progress: DrillProgress;
  #state: GameState;
  #turns: readonly DrillTurn[] = [];
  #outcome?: 'made' | 'missed';

  constructor(position: EndgamePosition, earlier = newTry(0, 0)) {
    this.position = position;
    this.#progress = earlier;
    this.#state = this.#begin();
    for (const direction of earlier.directions) this.#step(direction);
  }

  get progress(): Readonly<DrillProgress> {
    return this.#progress;
  }

  get state(): GameState {
    return this.#state;
  }

  get turns(): readonly DrillTurn[] {
    return this.#turns;
  }

  /** The board that this try began with. */
  get start(): Board {
    return (this.#turns.at(0) ?? this.#state).board;
  }

  /** Undefined while the try goes on. */
  get outcome(): 'made' | 'missed' | undefined {
    return this.#outcome ?? (this.#state.over ? 'missed' : undefined);
  }

  /** Undefined if nothing moves, or the try has ended. */
  play(direction: Direction): readonly GameEvent[] | undefined {
    const events = this.#step(direction);
    if (!events) return undefined;
    this.#progress.directions.push(direction);
    if (this.#progress.isWatched) return events;
    if (this.outcome) this.#progress.tries++;
    if (this.outcome === 'made') this.#progress.made++;
    return events;
  }

  /** A try that is given up counts as missed, or a player could drop each one that goes badly. */
  restart(): void {
    const { made, tries, directions, isWatched } = this.#progress;
    const isGivenUp = directions.length > 0 && !this.outcome && !isWatched;
    this.#progress = newTry(made, tries + Number(isGivenUp));
    this.#state = this.#begin();
    this.#turns = [];
    this.#outcome = undefined;
  }

  /** Hands a try to perfect play. A player's own try is not taken over, so a new one begins. */
  watch(): void {
    if (this.outcome || (this.#turns.length > 0 && !this.#progress.isWatched)) this.restart();
    this.#progress.isWatched = true;
  }

  #begin(): GameState {
    const { board } = this.position;
    const { seed } = this.#progress;
    return withOffers(
      newGame({ board: isFormation(board) ? typicalStart(board, seed) : board, seed }),
    );
  }

  #step(direction: Direction): readonly GameEvent[] | undefined {
    const { board } = this.#state;
    const transition = this.outcome ? undefined : playOffered(this.#state, { direction });
    if (!transition) return undefined;
    this.#state = transition.state;
    this.#turns = [...this.#turns, { board, move: transition.move }];
    this.#outcome = this.#judge(board, transition.events);
    return transition.events;
  }

  #judge(before: Board, events: readonly GameEvent[]): 'made' | 'missed' | undefined {
    const { goal, at } = this.position;
    const { board } = this.#state;
    if (!at) {
      return goalSum(exponentsOf(board), goal) > goalSum(exponentsOf(before), goal)
        ? 'made'
        : undefined;
    }
    const orders = events.flatMap((event) => (event.kind === 'slid' ? event.orders : []));
    if (orders.some((order) => isMerge(order) && order.value > goal)) return 'missed';
    return tileValue(board.get(at)) === goal ? 'made' : undefined;
  }
}

function newTry(made: number, tries: number): DrillProgress {
  return { version: 1, made, tries, seed: freshSeed(), directions: [] };
}
