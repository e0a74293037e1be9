// Playing by key: rolling, typing in real dice, answering questions, and animating each move.
import { playText } from '#locales/snakes-terminal';
import { screenText } from '#locales/terminal';
import { READING_MS, squaresWalked } from '#snakes/drawing/movement';
import { describeRoll, logLines, playerName } from '#snakes/formats/log';
import { describeRules } from '#snakes/formats/rule-words';
import { parseRoll } from '#snakes/formats/typed';
import { shownBoard } from '#snakes/rules/house-rules';
import type { GameEvent, GameOptions, GameState, Move } from '#snakes/rules/play';
import { isJump } from '#snakes/rules/step';
import type { KeyHint } from '#terminal/kit/full-screen';
import type { Area } from '#terminal/kit/layout';
import type { Controls, Host } from '#terminal/kit/view';
import { Answering } from './answering.ts';
import {
  askLines,
  type Card,
  choiceLines,
  linesTooMany,
  missedCard,
  questionTitle,
} from './cards.ts';
import { describe, drawScene } from './scene.ts';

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
  /** There while a question is up. A computer's takes no keys. */
  #answering: Answering | undefined;
  #scroll = 0;

  constructor(host: SnakesHost, redraw: () => void) {
    this.#host = host;
    this.#redraw = redraw;
    this.#say = playText(host.language);
  }

  get howToPlay(): string[] {
    const rules = describeRules(this.#state.course, this.#host.language);
    const { questions, specials } = shownBoard(this.#state.course);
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

  /** The question that is up for a person. */
  get #asked(): Answering | undefined {
    return this.#host.session.isComputersTurn ? undefined : this.#answering;
  }

  /** A turn's question waits for a key, so that it doesn't hide what the last roll did. */
  get #isQuestionHeld(): boolean {
    return this.#state.question !== undefined && !this.#answering;
  }

  get isTyping(): boolean {
    return this.#asked?.isTyping ?? false;
  }

  type(character: string): void {
    this.#asked?.type(character);
  }

  keys(): KeyHint[] {
    const { roll, enter, ask } = this.#say.keys;
    const { space } = screenText(this.#host.language);
    if (this.#asked) return this.#asked.keys();
    if (this.#isQuestionHeld) return [[space, ask]];
    const { count, weights } = this.#state.course.rules.dice;
    if (!this.#wantsTyping) return [[space, roll]];
    const sample = `${Array(count).fill('1').join('+')} Enter`;
    return [[this.#oneKeyARoll ? `1-${weights.length}` : sample, enter]];
  }

  get #oneKeyARoll(): boolean {
    const { count, weights } = this.#state.course.rules.dice;
    return count === 1 && weights.length <= 9;
  }

  press(key: string): void {
    const goesOn = key === 'space' || key === 'return';
    if (key === 'up' || key === 'down') this.#scroll += key === 'up' ? -1 : 1;
    else if (this.#state.outcome === 'won') return;
    else if (this.#asked) this.#answer(this.#asked, key);
    else if (this.#isQuestionHeld) {
      if (goesOn) this.#showQuestion();
    } else if (this.#wantsTyping) this.#typeRoll(key);
    else if (goesOn) this.#move({});
  }

  #showQuestion(): void {
    this.#frames = [];
    this.#putQuestionUp(true);
    this.#schedule();
  }

  #putQuestionUp(isDue: boolean): void {
    const { question } = this.#state;
    this.#answering = question && isDue ? new Answering(question, this.#host.language) : undefined;
    this.#scroll = 0;
  }

  #answer(asked: Answering, key: string): void {
    const wasTyping = asked.isTyping;
    const answer = asked.press(key);
    if (answer) this.#move({ answer });
    // The mark and the key come at the end of the card.
    else if (wasTyping && !asked.isTyping) this.#scroll = Infinity;
  }

  #typeRoll(key: string): void {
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
    const isPerson = !session.isComputersTurn;
    if (!isPerson) session.moveComputer();
    else if (!session.play(move)) return;
    // A person who has answered has seen all that the move did.
    const isSeen = isPerson && move.answer !== undefined;
    this.#putQuestionUp(isSeen || this.#state.question?.square !== undefined);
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
      const act = (): void => (this.#isQuestionHeld ? this.#showQuestion() : this.#move({}));
      after(this.#answering ? READING_MS : COMPUTER_WAITS_MS, act);
    }
  }

  clearEntry(): boolean {
    const hadEntry = this.#typed !== '';
    this.#typed = '';
    return hadEntry;
  }

  settle(): void {
    this.#frames = [];
    this.#putQuestionUp(this.#state.question?.square !== undefined);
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
    const card = this.#card();
    this.#scroll = card ? Math.max(0, Math.min(this.#scroll, linesTooMany(card, area))) : 0;
    return drawScene(moment, area, language, {
      squares: this.#frames.at(0),
      log,
      card: card && { ...card, scroll: this.#scroll },
    });
  }

  #card(): Card | undefined {
    const { session, language } = this.#host;
    const { outcome, question, players, current } = this.#state;
    if (outcome === 'won') return missedCard(session.history, language);
    if (!question || !this.#answering) return undefined;
    return {
      title: questionTitle(players, current, language),
      paragraphs: this.#asked?.paragraphs() ?? [...askLines(question), ...choiceLines(question)],
    };
  }

  status(): string {
    if (this.#frames.length > 0) return '';
    const { moment, language } = this.#host;
    if (this.#answering) return this.#prompt();
    // A turn's question was on its card a moment ago, and would push the prompt off the screen.
    const happened =
      this.#state.token.answered && moment.events[0]?.kind === 'answered'
        ? describeRoll(moment, language)
        : describe(moment, language);
    return this.#state.outcome === 'unfinished'
      ? `${happened}\n${this.#prompt()}`.trim()
      : happened;
  }

  #prompt(): string {
    const name = playerName(this.#state.players, this.#state.current, this.#host.language);
    if (this.#asked) return this.#asked.prompt(name);
    if (this.#state.question && this.#timer) return this.#say.thinking({ name });
    const { isComputersTurn } = this.#host.session;
    if (this.#isQuestionHeld && !isComputersTurn) return this.#say.questionNext({ name });
    if (this.#wantsTyping) return this.#say.enterRoll({ name, typed: this.#typed });
    return isComputersTurn && !this.#timer ? this.#say.waiting : this.#say.turn({ name });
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
