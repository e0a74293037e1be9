// Playing by key: rolling, typing in real dice, answering questions, and animating each move.
import { playText } from '#locales/snakes-terminal';
import { screenText } from '#locales/terminal';
import { READING_MS, squaresWalked } from '#snakes/drawing/movement';
import { logLines, playerName } from '#snakes/formats/log';
import { describeRules } from '#snakes/formats/rule-words';
import { parseRoll } from '#snakes/formats/typed';
import type { GameEvent, GameOptions, GameState, Move } from '#snakes/rules/play';
import { isJump } from '#snakes/rules/step';
import type { KeyHint } from '#terminal/kit/full-screen';
import type { Area } from '#terminal/kit/layout';
import type { Controls, Host } from '#terminal/kit/view';
import { describe, drawScene, missedCard, questionCard } from './scene.ts';

type SnakesHost = Host<GameOptions, GameState, Move, GameEvent>;

const FRAME_MS = 70;
const COMPUTER_WAITS_MS = 700;
const LOGGED_ROLLS = 12;
const LONGEST_TYPED = 16;
/** A token waits this many frames where a jump starts. */
const JUMP_FRAMES = 4;
/** Longer walks skip squares. */
const MOST_HOPS = 12;

export class SnakesControls implements Controls {
  readonly #host: SnakesHost;
  readonly #redraw: () => void;
  readonly #say: ReturnType<typeof playText>;
  /** The frames still to show of the last roll. */
  #frames: number[][] = [];
  #timer: NodeJS.Timeout | undefined;
  #typed = '';
  #revealed = false;

  constructor(host: SnakesHost, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    this.#say = playText(host.language);
  }

  get howToPlay(): string[] {
    const rules = describeRules(this.#state.course, this.#host.language);
    const { questions, specials } = this.#state.course.board;
    return [
      rules.join(' '),
      '',
      this.#say.howToPlay,
      ...(questions || specials ? [this.#say.signs] : []),
    ];
  }

  get #state(): GameState {
    return this.#host.session.state;
  }

  get #wantsTyping(): boolean {
    return this.#host.session.options.realDice && !this.#host.session.isComputersTurn;
  }

  /** The next step of a question. Neither uses the key that rolls, which may be pressed twice. */
  get #quizStep(): 'reveal' | 'judge' | undefined {
    const { question } = this.#state;
    if (!question || this.#host.session.isComputersTurn) return undefined;
    return question.answer && !this.#revealed ? 'reveal' : 'judge';
  }

  keys(): KeyHint[] {
    const { roll, enter, reveal, judge } = this.#say.keys;
    if (this.#quizStep) return [this.#quizStep === 'reveal' ? ['a', reveal] : ['c x', judge]];
    const { count, weights } = this.#state.course.rules.dice;
    if (!this.#wantsTyping) return [[screenText(this.#host.language).space, roll]];
    const sample = `${Array(count).fill('1').join('+')} Enter`;
    return [[this.#oneKeyARoll ? `1-${weights.length}` : sample, enter]];
  }

  get #oneKeyARoll(): boolean {
    const { count, weights } = this.#state.course.rules.dice;
    return count === 1 && weights.length <= 9;
  }

  press(key: string): void {
    if (this.#state.outcome === 'won') return;
    if (this.#quizStep) this.#answer(key);
    else if (this.#wantsTyping) this.#type(key);
    else if (key === 'space' || key === 'return') this.#move({});
  }

  #answer(key: string): void {
    if (this.#quizStep === 'reveal') this.#revealed = key === 'a';
    else if (key === 'c' || key === 'x') this.#move({ answer: key === 'c' ? 'right' : 'wrong' });
  }

  #type(key: string): void {
    if (key === 'backspace') this.#typed = this.#typed.slice(0, -1);
    else if (/^\d$/.test(key)) this.#typed = (this.#typed + key).slice(0, LONGEST_TYPED);
    else if (['+', ',', 'space'].includes(key)) this.#typed = this.#typed.replace(/\d$/, '$&+');
    const typed = this.#typed;
    if (typed === '' || !(key === 'return' || this.#oneKeyARoll)) return;
    this.#typed = '';
    this.#move({ roll: parseRoll(typed.replace(/\+$/, '')) });
  }

  #move(move: Move): void {
    const { squares } = this.#state;
    const { session } = this.#host;
    if (session.isComputersTurn) session.moveComputer();
    else if (!session.play(move)) return;
    this.#revealed = false;
    this.#frames = framesOf(squares, this.#host.moment.events);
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
    if (this.#frames.length > 0) {
      after(FRAME_MS, () => {
        this.#frames.shift();
        this.#schedule();
      });
    } else if (this.#host.session.awaitsComputer) {
      after(this.#state.question ? READING_MS : COMPUTER_WAITS_MS, () => this.#move({}));
    }
  }

  clearEntry(): boolean {
    const hadEntry = this.#typed !== '';
    this.#typed = '';
    return hadEntry;
  }

  settle(): void {
    this.#frames = [];
    this.#revealed = false;
    this.#typed = '';
    this.#schedule();
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  draw(area: Area): string[] {
    const { moment, language } = this.#host;
    const { history } = this.#host.session;
    const recent = [...history.transitions(Math.max(0, history.cursor - LOGGED_ROLLS))];
    const told = this.#frames.length > 0 ? recent.slice(0, -1) : recent;
    const log = told.map((transition) => logLines(transition, language).join(' '));
    const card =
      this.#state.outcome === 'won'
        ? missedCard(history, language)
        : questionCard(this.#state, this.#revealed, language);
    return drawScene(moment, area, language, { squares: this.#frames.at(0), log, card });
  }

  status(): string {
    if (this.#frames.length > 0) return '';
    const { moment, language } = this.#host;
    if (this.#state.question) return this.#prompt();
    const happened = describe(moment, language);
    return this.#state.outcome === 'unfinished'
      ? `${happened}\n${this.#prompt()}`.trim()
      : happened;
  }

  #prompt(): string {
    const name = playerName(this.#state.players, this.#state.current, this.#host.language);
    if (this.#quizStep)
      return this.#quizStep === 'reveal' ? this.#say.toAnswer({ name }) : this.#say.judge;
    if (this.#state.question && this.#timer) return this.#say.thinking({ name });
    if (this.#wantsTyping) return this.#say.enterRoll({ name, typed: this.#typed });
    return this.#host.session.isComputersTurn && !this.#timer
      ? this.#say.waiting
      : this.#say.turn({ name });
  }
}

/** Where every token stands in each frame of a roll, from `squares` on. */
export function framesOf(squares: readonly number[], events: readonly GameEvent[]): number[][] {
  return events.flatMap((event) =>
    stopsOf(event).map((square) => squares.with(event.player, square)),
  );
}

function stopsOf(event: GameEvent): number[] {
  if (isJump(event)) return Array<number>(JUMP_FRAMES).fill(event.from);
  if (event.kind !== 'moved') return [];
  const hops = squaresWalked(event);
  const stride = Math.ceil(hops.length / MOST_HOPS);
  return hops.filter((_, index) => index % stride === 0);
}
