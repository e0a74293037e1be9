// The time that a game's moves take, measured as it is played.
import type { AnyHistory } from '#core/history';

/** The time that some moves took together. */
export interface Elapsed {
  /** In milliseconds. */
  readonly time: number;
  /** False where the time of a move is unknown, so that `time` is only the least it can be. */
  readonly isComplete: boolean;
}

/** Gives the time of a game's first moves. It counts on from its last answer, so nearby questions are cheap. */
export function timeKeeper(history: AnyHistory): (moves: number) => Elapsed {
  let [counted, time, unknown] = [0, 0, 0];
  return (moves) => {
    while (counted !== moves) {
      const sign = Math.sign(moves - counted);
      const move = sign > 0 ? counted++ : --counted;
      // The clock starts with the first move, whose time 2048verse calls unknown.
      const each = history.times[move] ?? (move === 0 ? 0 : undefined);
      time += sign * (each ?? 0);
      unknown += sign * Number(each === undefined);
    }
    return { time, isComplete: unknown === 0 };
  };
}

/**
 * Times a game's moves. It runs from the first move to the last, while the board is in view.
 * It never goes back: the time of a move that is undone goes to the move that replaces it.
 */
export class Stopwatch {
  readonly #history: AnyHistory;
  readonly #now: () => number;
  readonly #timeOf: (moves: number) => Elapsed;
  /** What it read at `#since`. */
  #reading: number;
  #since = 0;
  #isRunning = false;
  #isUnderWay: boolean;
  /** It is unknown how long the player has looked at this position, as after a crash. */
  #hasGap: boolean;

  constructor(history: AnyHistory, now = () => performance.now()) {
    this.#history = history;
    this.#now = now;
    this.#timeOf = timeKeeper(history);
    this.#reading = this.#timeOf(history.moves.length).time;
    this.#hasGap = history.moves.length > 0;
    this.#isUnderWay = isUnderWay(history);
  }

  /** The game has begun, and is not over. */
  get isUnderWay(): boolean {
    return this.#isUnderWay;
  }

  get elapsed(): Elapsed {
    const ticks = this.#isRunning && this.#isUnderWay ? this.#now() - this.#since : 0;
    const { isComplete } = this.#timeOf(this.#history.cursor);
    return {
      time: this.#reading + ticks,
      isComplete: isComplete && !(this.#hasGap && this.#isUnderWay),
    };
  }

  /** What a move made now would have taken. */
  get lap(): number | undefined {
    if (this.#hasGap || !this.#isRunning) return undefined;
    return Math.max(0, this.elapsed.time - this.#timeOf(this.#history.cursor).time);
  }

  run(): void {
    this.#takeReading();
    this.#isRunning = true;
  }

  /** Gives the lap so far, with which `restore` can go on in a later visit. */
  stop(): number | undefined {
    const { lap } = this;
    this.#takeReading();
    this.#isRunning = false;
    return lap;
  }

  restore(lap: number): void {
    this.#reading = this.#timeOf(this.#history.cursor).time + lap;
    this.#hasGap = false;
  }

  /** Call it after each change of the history's position. */
  follow(isNewMove: boolean): void {
    this.#takeReading();
    const { time } = this.#timeOf(this.#history.cursor);
    this.#reading = isNewMove ? time : Math.max(time, this.#reading);
    this.#hasGap &&= !isNewMove;
    this.#isUnderWay = isUnderWay(this.#history);
  }

  #takeReading(): void {
    this.#reading = this.elapsed.time;
    this.#since = this.#now();
  }
}

function isUnderWay({ game, moves, state }: AnyHistory): boolean {
  return moves.length > 0 && !game.isOver(state);
}

/** As `1:02:03` or `2:03`, or with tenths as `2:03.4`. An incomplete time has `≥` before it. */
export function formatElapsed({ time, isComplete }: Elapsed, hasTenths = false): string {
  const part = (ms: number, count: number): string =>
    String(Math.floor(time / ms) % count).padStart(2, '0');
  const whole = `${Math.floor(time / 3_600_000)}:${part(60_000, 60)}:${part(1000, 60)}`;
  const tenths = hasTenths ? `.${part(100, 10)[1]}` : '';
  return `${isComplete ? '' : '≥'}${whole.replace(/^0:0?/, '')}${tenths}`;
}
