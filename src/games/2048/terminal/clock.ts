import { largestTile } from '#2048/rules/board';
import { compareSplits, formatLag, lagOf, type Split, storeEarlierSplits } from '#2048/splits';
import { InputError } from '#core/input-error';
import { clockText } from '#locales/clock';
import { formatElapsed, type Stopwatch } from '#play/stopwatch';
import { colors } from '#terminal/kit/colors';
import { table } from '#terminal/kit/layout';
import { itemStore } from '#terminal/kit/saves/store';
import type { Host2048 } from './assistant.ts';
import { readSavedGames } from './other-games.ts';

const TICK_MS = 500;

/** Times every game of the play screen. While it is shown, it also has splits and can be paused. */
export class Clock {
  readonly #host: Host2048;
  readonly #redraw: () => void;
  #running?: Stopwatch;
  #ticker?: NodeJS.Timeout;
  #splits: readonly Split[] = [];
  /** Names the game and the largest tile for which `#splits` was worked out. */
  #compared = '';
  #earlier?: Promise<void>;

  constructor(host: Host2048, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
  }

  get isShown(): boolean {
    return this.#ticker !== undefined;
  }

  get isPaused(): boolean {
    return this.#running === undefined;
  }

  toggle(): void {
    clearInterval(this.#ticker);
    this.#ticker = this.#ticker ? undefined : setInterval(this.#redraw, TICK_MS);
  }

  /** Runs the stopwatch of the game on screen, and stops that of any other. */
  resume(): void {
    this.pause();
    this.#running = this.#host.session.stopwatch;
    this.#running.run();
  }

  pause(): void {
    this.#running?.stop();
    this.#running = undefined;
  }

  close(): void {
    clearInterval(this.#ticker);
  }

  /** The time and the last split, in one line. */
  line(): string {
    this.#compare();
    const { language, session } = this.#host;
    const time = `${colors.dim(clockText(language).time)} ${colors.bold(formatElapsed(session.stopwatch.elapsed))}`;
    const last = this.#splits.findLast(({ elapsed }) => elapsed);
    if (!last) return time;
    const [tile, elapsed, , lag] = this.#cells(last);
    return `${time}   ${colors.dim(tile)} ${elapsed} ${lag}`.trimEnd();
  }

  /** What stands in place of the board during a pause. */
  pauseLines(): string[] {
    const say = clockText(this.#host.language);
    const rows = this.#splits.map((split) => this.#cells(split));
    const headings = [say.tile, say.thisGame, say.best, say.lag].map(colors.dim);
    const splits = table([headings, ...rows], ['right', 'right', 'right', 'right']);
    return [this.line(), ...(rows.length > 0 ? ['', ...splits] : [])];
  }

  #cells(split: Split): string[] {
    const { tile, elapsed, best } = split;
    const lag = lagOf(split);
    return [
      String(tile),
      elapsed ? formatElapsed(elapsed, true) : '',
      best === undefined ? '' : formatElapsed({ time: best, isComplete: true }, true),
      lag === undefined
        ? ''
        : (lag < 0 ? colors.green : colors.red)(formatLag(lag, this.#host.language)),
    ];
  }

  #compare(): void {
    const { history } = this.#host.session;
    const subject = `${history.identity?.id} ${largestTile(history.state.board)}`;
    if (subject === this.#compared) return;
    this.#compared = subject;
    this.#earlier ??= storeEarlierSplits(...readSavedGames(), itemStore());
    this.#earlier
      .then(() => compareSplits(history, itemStore()))
      .then(
        (splits) => {
          this.#splits = splits;
          this.#redraw();
        },
        (error) => {
          if (!(error instanceof InputError)) throw error;
          this.#host.notify(error.text(this.#host.language));
        },
      );
  }
}
