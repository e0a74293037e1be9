import { playText } from '#locales/snakes-terminal';
import { screenText } from '#locales/terminal';
import { logLines, playerName } from '#snakes/formats/log';
import { parseRoll } from '#snakes/formats/rolls';
import { describeRules } from '#snakes/formats/rule-words';
import type { GameOptions } from '#snakes/rules/options';
import type { GameEvent, GameState, Move } from '#snakes/rules/play';
import type { KeyHint } from '#terminal/kit/frame';
import type { Room } from '#terminal/kit/layout';
import type { Session } from '#terminal/kit/session';
import type { Controls } from '#terminal/kit/view';
import { journeyOf } from './journey.ts';
import { describe, drawScene } from './scene.ts';

type SnakesSession = Session<GameOptions, GameState, Move, GameEvent>;

const FRAME_MS = 70;
const COMPUTER_WAITS_MS = 700;
const LOGGED_ROLLS = 12;
const LONGEST_TYPED = 16;

export class SnakesControls implements Controls {
  readonly #session: SnakesSession;
  readonly #redraw: () => void;
  readonly #say: ReturnType<typeof playText>;
  /** The frames still to show of the last roll. */
  #journey: number[][] = [];
  #timer: NodeJS.Timeout | undefined;
  #typed = '';

  constructor(session: SnakesSession, redraw: () => void) {
    this.#session = session;
    this.#redraw = redraw;
    this.#say = playText(session.language);
  }

  get howToPlay(): string[] {
    const rules = describeRules(this.#state.course, this.#session.language);
    return [rules.join(' '), '', this.#say.howToPlay];
  }

  get #state(): GameState {
    return this.#session.history.state;
  }

  get #computerIsNext(): boolean {
    return this.#state.players[this.#state.current].computer;
  }

  get #wantsTyping(): boolean {
    return this.#session.history.options.realDice && !this.#computerIsNext;
  }

  keys(): KeyHint[] {
    const { roll, enter } = this.#say.keys;
    const { count, weights } = this.#state.course.rules.dice;
    if (!this.#wantsTyping) return [[screenText(this.#session.language).space, roll]];
    return [
      [
        this.#oneKeyARoll ? `1-${weights.length}` : `${Array(count).fill('1').join('+')} Enter`,
        enter,
      ],
    ];
  }

  get #oneKeyARoll(): boolean {
    const { count, weights } = this.#state.course.rules.dice;
    return count === 1 && weights.length <= 9;
  }

  press(key: string): void {
    if (this.#state.outcome === 'won') return;
    if (this.#wantsTyping) this.#type(key);
    else if (key === 'space' || key === 'return') this.#roll({});
  }

  #type(key: string): void {
    if (key === 'backspace') this.#typed = this.#typed.slice(0, -1);
    else if (/^\d$/.test(key)) this.#typed = (this.#typed + key).slice(0, LONGEST_TYPED);
    else if (['+', ',', 'space'].includes(key)) this.#typed = this.#typed.replace(/\d$/, '$&+');
    const typed = this.#typed;
    if (typed === '' || !(key === 'return' || this.#oneKeyARoll)) return;
    this.#typed = '';
    this.#roll({ roll: parseRoll(typed.replace(/\+$/, '')) });
  }

  #roll(move: Move): void {
    const { squares } = this.#state;
    // A computer's roll that was taken back comes again, and leaves the later ones to redo.
    const redone = this.#computerIsNext && this.#session.redo();
    if (!redone && !this.#session.play(move)) return;
    this.#journey = journeyOf(squares, this.#session.moment.events);
    this.#schedule();
  }

  #schedule(): void {
    this.close();
    const after = (delay: number, act: () => void): void => {
      this.#timer = setTimeout(() => {
        act();
        this.#redraw();
      }, delay);
    };
    if (this.#journey.length > 0) {
      after(FRAME_MS, () => {
        this.#journey.shift();
        this.#schedule();
      });
    } else if (this.#computerIsNext && this.#state.outcome === 'unfinished') {
      after(COMPUTER_WAITS_MS, () => this.#roll({}));
    }
  }

  settle(cause: 'open' | 'undo' | 'redo' | 'new'): void {
    this.close();
    this.#journey = [];
    this.#typed = '';
    if (cause !== 'undo') return this.#schedule();
    // Undo takes back a person's roll, with the computers' rolls that followed it.
    const hasPerson = this.#state.players.some(({ computer }) => !computer);
    while (hasPerson && this.#computerIsNext && this.#session.undo());
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  draw(room: Room): string[] {
    const { history, moment, language } = this.#session;
    const recent = [...history.transitions(Math.max(0, history.cursor - LOGGED_ROLLS))];
    const told = this.#journey.length > 0 ? recent.slice(0, -1) : recent;
    const log = told.map((transition) => logLines(transition, language).join(' '));
    return drawScene(moment, room, language, { squares: this.#journey.at(0), log });
  }

  status(): string {
    if (this.#journey.length > 0) return '';
    const { moment, language } = this.#session;
    const happened = describe(moment, language);
    return this.#state.outcome === 'unfinished'
      ? `${happened}\n${this.#prompt()}`.trim()
      : happened;
  }

  #prompt(): string {
    const name = playerName(this.#state.players, this.#state.current, this.#session.language);
    if (this.#wantsTyping) return this.#say.enterRoll({ name, typed: this.#typed });
    return this.#computerIsNext && !this.#timer ? this.#say.waiting : this.#say.turn({ name });
  }
}
