import type { AnyHistory } from '#core/history';
import type { Locale } from '#i18n/text';
import { screenText } from '#locales/terminal';
import { Replay } from '#play/replay';
import { type Elapsed, formatElapsed, timeKeeper } from '#play/stopwatch';
import { drawFrame, type KeyHint, Pace, type Screen, SHORTEST_BEAT_MS } from './full-screen.ts';
import type { Area } from './layout.ts';
import type { GameView } from './view.ts';

const SLIDER_WIDTH = 40;
const LEAPS_IN_A_GAME = 20;

/** Shows any game move by move. */
export class ReplayScreen implements Screen {
  readonly #view: GameView;
  readonly #language: Locale;
  readonly #pace = new Pace(5);
  readonly #replay: Replay;
  /** Absent where no move's time is known. */
  readonly #timeOf?: (moves: number) => Elapsed;

  constructor(view: GameView, history: AnyHistory, language: Locale, redraw: () => void) {
    this.#view = view;
    this.#language = language;
    if (history.times.some(Boolean)) this.#timeOf = timeKeeper(history);
    const screen = { requestFrame, changed: redraw };
    this.#replay = new Replay(history, screen, 1000 / this.#pace.perSecond, history.cursor);
  }

  close(): void {
    this.#replay.pause();
  }

  press(key: string): void {
    const replay = this.#replay;
    const target = this.#targetOf(key);
    if (target !== undefined) {
      replay.seek(target);
    } else if (key === 'space' || key === 'return' || key === 'p') {
      replay.playOrPause();
    } else if (key === 't' && replay.hasTimes) {
      replay.isRealTime = !replay.isRealTime;
      replay.pause();
      replay.playOrPause();
    } else if (this.#pace.press(key)) {
      replay.isRealTime = false;
      replay.moveMs = 1000 / this.#pace.perSecond;
    }
  }

  #targetOf(key: string): number | undefined {
    const { cursor, length } = this.#replay;
    const leap = Math.ceil(length / LEAPS_IN_A_GAME);
    if (/^\d$/.test(key)) return Math.round((length * Number(key)) / 10);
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
      ['end', length],
    ]).get(key);
  }

  draw(area: Area): string[] {
    const language = this.#language;
    const say = screenText(language);
    const { cursor, length, history, lastMove, isPlaying, isRealTime } = this.#replay;
    const moment = lastMove ?? { state: history.state, events: [] };
    const realTime: KeyHint = ['t', isRealTime ? say.keys.evenPace : say.keys.realTime];
    const keys: KeyHint[] = [
      [say.space, isPlaying ? say.keys.pause : say.keys.play],
      ['←→', say.keys.step],
      ['↑↓ 0-9', say.keys.leap],
      ['+ -', say.speed({ perSecond: this.#pace.perSecond })],
      ...(this.#timeOf ? [realTime] : []),
      ['Home End', say.keys.ends],
    ];
    const time = this.#timeOf ? ` · ${formatElapsed(this.#timeOf(cursor))}` : '';
    return drawFrame(
      {
        title: `${this.#view.title(language)} · ${say.place({ move: cursor, moves: length })}${time}`,
        body: (space) => this.#view.draw(moment, space, language),
        status: `${this.#slider(area.width)}\n${this.#view.describe(moment, language)}`,
        keys,
        lastKeys: [['q', say.keys.quit]],
      },
      area,
    );
  }

  #slider(width: number): string {
    const track = Math.min(SLIDER_WIDTH, width) - 1;
    const knob = Math.round((track * this.#replay.cursor) / Math.max(1, this.#replay.length));
    return `${'━'.repeat(knob)}●${'─'.repeat(track - knob)}`;
  }
}

function requestFrame(frame: () => void): () => void {
  const timer = setTimeout(frame, SHORTEST_BEAT_MS);
  return () => clearTimeout(timer);
}
