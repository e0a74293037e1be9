import type { AnyHistory } from '#core/history';
import type { Locale } from '#i18n/text';
import { screenText } from '#locales/terminal';
import { type Elapsed, formatElapsed, timeKeeper } from '#play/stopwatch';
import { drawFrame, type KeyHint } from './frame.ts';
import type { Screen } from './full-screen.ts';
import type { Room } from './layout.ts';
import { Pace } from './pace.ts';
import type { GameView, Moment } from './view.ts';

const SLIDER_WIDTH = 40;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const LEAPS_IN_A_GAME = 20;

/** Shows any game move by move. It moves the history's cursor and nothing else. */
export class ReplayScreen implements Screen {
  readonly #view: GameView;
  readonly #history: AnyHistory;
  readonly #language: Locale;
  readonly #redraw: () => void;
  readonly #end: number;
  readonly #pace = new Pace(5);
  #moment: Moment<unknown, unknown>;
  #timer: NodeJS.Timeout | undefined;
  /** Absent where no move's time is known. */
  readonly #timeOf?: (moves: number) => Elapsed;
  #isRealTime = false;

  constructor(view: GameView, history: AnyHistory, language: Locale, redraw: () => void) {
    this.#view = view;
    this.#history = history;
    this.#language = language;
    this.#redraw = redraw;
    this.#end = history.cursor;
    if (history.times.some(Boolean)) this.#timeOf = timeKeeper(history);
    this.#moment = this.#seek(this.#end);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  press(key: string): void {
    const target = this.#targetOf(key);
    if (target !== undefined) {
      this.close();
      this.#moment = this.#seek(target);
    } else if (key === 'space' || key === 'return' || key === 'p') {
      this.#playOrPause();
    } else if (key === 't' && this.#timeOf) {
      this.#isRealTime = !this.#isRealTime;
      this.close();
      this.#playOrPause();
    } else if (this.#pace.press(key)) {
      this.#isRealTime = false;
    }
  }

  #targetOf(key: string): number | undefined {
    const { cursor } = this.#history;
    const leap = Math.ceil(this.#end / LEAPS_IN_A_GAME);
    if (/^\d$/.test(key)) return Math.round((this.#end * Number(key)) / 10);
    return new Map([
      ['left', cursor - 1],
      ['h', cursor - 1],
      ['right', cursor + 1],
      ['l', cursor + 1],
      ['up', cursor - leap],
      ['k', cursor - leap],
      ['down', cursor + leap],
      ['j', cursor + leap],
      ['home', 0],
      ['end', this.#end],
    ]).get(key);
  }

  #playOrPause(): void {
    if (this.#timer) return this.close();
    if (this.#history.cursor === this.#end) this.#moment = this.#seek(0);
    this.#awaitBeat();
  }

  /** `since` is when the last beat was due, so that drawing doesn't slow a replay in real time. */
  #awaitBeat(since = performance.now()): void {
    const { cursor, times } = this.#history;
    const realMs = this.#isRealTime ? times[cursor] : undefined;
    const due = realMs === undefined ? performance.now() + this.#pace.beatMs : since + realMs;
    this.#timer = setTimeout(
      () => {
        this.#moment = this.#seek(cursor + (this.#isRealTime ? 1 : this.#pace.movesPerBeat));
        if (this.#history.cursor < this.#end) this.#awaitBeat(due);
        else this.close();
        this.#redraw();
      },
      Math.min(Math.max(0, due - performance.now()), LONGEST_TIMER_MS),
    );
  }

  #seek(target: number): Moment<unknown, unknown> {
    const history = this.#history;
    const cursor = Math.min(this.#end, target);
    history.seek(Math.max(0, cursor - 1));
    return (cursor > 0 && history.redo()) || { state: history.state, events: [] };
  }

  draw(room: Room): string[] {
    const language = this.#language;
    const say = screenText(language);
    const { cursor } = this.#history;
    const realTime: KeyHint = ['t', this.#isRealTime ? say.keys.evenPace : say.keys.realTime];
    const keys: KeyHint[] = [
      [say.space, this.#timer ? say.keys.pause : say.keys.play],
      ['←→', say.keys.step],
      ['↑↓ 0-9', say.keys.leap],
      ['+ -', say.speed({ perSecond: this.#pace.perSecond })],
      ...(this.#timeOf ? [realTime] : []),
      ['Home End', say.keys.ends],
    ];
    const time = this.#timeOf ? ` · ${formatElapsed(this.#timeOf(cursor))}` : '';
    return drawFrame(
      {
        title: `${this.#view.title(language)} · ${say.place({ move: cursor, moves: this.#end })}${time}`,
        body: (space) => this.#view.draw(this.#moment, space, language),
        status: `${this.#slider(room.width)}\n${this.#view.describe(this.#moment, language)}`,
        keys,
        lastKeys: [['q', say.keys.quit]],
      },
      room,
    );
  }

  #slider(room: number): string {
    const track = Math.min(SLIDER_WIDTH, room) - 1;
    const knob = Math.round((track * this.#history.cursor) / Math.max(1, this.#end));
    return `${'━'.repeat(knob)}●${'─'.repeat(track - knob)}`;
  }
}
