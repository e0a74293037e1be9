// The keys of 2048 in the terminal, and what the play screen shows around the board.
import { isEngineAdvice } from '#2048/coach/hint';
import { describeHint, formatChance } from '#2048/coach/sentences';
import { GameController } from '#2048/controller';
import { dailyResult, ownDayOf } from '#2048/game';
import { DIRECTIONS, type Direction } from '#2048/rules/lines';
import { tellBlocked } from '#2048/wording';
import { formatNumber } from '#i18n/language';
import { directionText } from '#locales/2048';
import { playText } from '#locales/2048-terminal';
import { coachKeyText } from '#locales/coach-terminal';
import { screenText } from '#locales/terminal';
import { colors } from '#terminal/kit/colors';
import type { KeyHint } from '#terminal/kit/full-screen';
import { type Area, fitting } from '#terminal/kit/layout';
import type { Controls } from '#terminal/kit/view';
import { Assistant, type Engine, type Host2048 } from './assistant.ts';
import { describe, drawScene } from './board-view.ts';
import { Clock } from './clock.ts';

const LETTERS: Readonly<Record<Direction, readonly string[]>> = {
  up: ['w', 'k'],
  down: ['s', 'j'],
  left: ['a', 'h'],
  right: ['d', 'l'],
};
const ARROWS: Readonly<Record<Direction, string>> = { up: '↑', down: '↓', left: '←', right: '→' };

export class Controls2048 implements Controls {
  readonly #host: Host2048;
  readonly #controller: GameController;
  readonly #assistant: Assistant;
  readonly #clock: Clock;
  readonly #say: ReturnType<typeof playText>;

  constructor(host: Host2048, engine: Engine, redraw: () => void, showsClock = false) {
    this.#host = host;
    // "New game" gives the host another session, so the model asks for it each time.
    this.#controller = new GameController({
      get state() {
        return host.session.state;
      },
      play: (move) => host.session.play(move),
    });
    this.#assistant = new Assistant(host, engine, redraw, this.#controller);
    this.#clock = new Clock(host, redraw);
    this.#say = playText(host.language);
    if (showsClock) this.#clock.toggle();
  }

  get howToPlay(): string[] {
    return this.#say.howToPlay({ target: this.#host.session.state.target }).split('\n');
  }

  title(): string | undefined {
    const { history } = this.#host.session;
    const day = ownDayOf(history);
    return day && this.#say.dailyTitle({ day, retry: history.marks.has('practice') });
  }

  keys(): KeyHint[] {
    const { keys } = this.#say;
    const { watching, always, pace, prefersEngine } = this.#assistant;
    const move: KeyHint = ['←↑↓→', keys.move];
    const screen = screenText(this.#host.language);
    const pause: KeyHint = [screen.space, screen.keys.pause];
    if (watching)
      return [['+ -', screen.speed({ perSecond: pace.perSecond })], ['p', keys.stop], move];
    return [
      move,
      ...(this.#clock.isShown ? [pause] : []),
      ['i', keys.hint],
      ['p', keys.watch],
      ['o', always ? keys.notAlways : keys.always],
      ['c', keys.clock],
      ['e', coachKeyText(this.#host.language)[prefersEngine ? 'askCoach' : 'askEngine']],
    ];
  }

  press(key: string): void {
    const assistant = this.#assistant;
    const direction = DIRECTIONS.find((name) => name === key || LETTERS[name].includes(key));
    if (this.#clock.isPaused) this.#clock.resume();
    else if (direction) this.#move(direction);
    else if (key === 'c') this.#clock.toggle();
    else if (key === 'space' && this.#clock.isShown) this.#pause();
    else if (key === 'i') assistant.hint();
    else if (key === 'e') assistant.toggleEngine();
    else if (key === 'o') assistant.toggleAlways();
    else if (key === 'p') assistant.watch(!assistant.watching);
    else assistant.pace.press(key);
    assistant.update();
  }

  #move(direction: Direction): void {
    const host = this.#host;
    this.#assistant.watch(false);
    this.#controller.queueMove(direction, (changed) => {
      if (!changed && !host.session.state.over) host.notify(tellBlocked(direction, host.language));
    });
  }

  #pause(): void {
    this.#assistant.watch(false);
    this.#clock.pause();
  }

  settle(): void {
    this.#clock.resume();
    this.#assistant.watch(false);
    this.#assistant.update();
  }

  close(): void {
    this.#clock.close();
    this.#assistant.close();
  }

  draw(area: Area): string[] {
    // The board is hidden during a pause, so that a pause gives no time to think.
    if (this.#clock.isPaused) return this.#clock.pauseLines();
    const { moment, language, session, best } = this.#host;
    const label = session.summary.marked ? this.#say.bestMarked : this.#say.best;
    return drawScene(moment, area, language, {
      best: best === undefined ? undefined : [label, best],
      clock: this.#clock.isShown ? this.#clock.line() : undefined,
      advice: this.#adviceLine(area.width),
    });
  }

  #adviceLine(width: number): string {
    const { advice, wanted } = this.#assistant;
    if (!advice) return wanted ? colors.dim(this.#say.thinking) : '';
    const { language } = this.#host;
    const shown = (direction: Direction, figure: string): string => {
      const text = `${ARROWS[direction]} ${figure}`.trim();
      return direction === advice.best ? colors.bold(colors.green(text)) : text;
    };
    if (isEngineAdvice(advice)) {
      const values = advice.moves.map(({ direction, value }) =>
        shown(
          direction,
          formatNumber(value, language, { maximumFractionDigits: value < 1000 ? 1 : 0 }),
        ),
      );
      return fitting(
        [...values, colors.dim(this.#say[advice.exact ? 'exact' : 'estimate'])],
        width,
      );
    }
    const chances = advice.moves.map(({ direction, chance }) =>
      shown(direction, chance === undefined ? '' : formatChance(chance, language)),
    );
    const label = coachKeyText(language)[advice.isTypical ? 'typicalChanceOf' : 'chanceOf'];
    const note = colors.dim(label({ goal: advice.goal }));
    return fitting(advice.moves[0].chance === undefined ? chances : [...chances, note], width);
  }

  status(): string {
    const { moment, session, language, id } = this.#host;
    const { watching, advice } = this.#assistant;
    if (this.#clock.isPaused) return this.#say.paused;
    if (watching) return this.#say.watching;
    const happened = describe(moment, language);
    if (advice?.best) {
      const direction = directionText(language)[advice.best];
      const hint = isEngineAdvice(advice)
        ? this.#say.advice({ direction })
        : coachKeyText(language).hint({
            direction,
            why: advice.reason ? describeHint(advice, language) : '',
          });
      return `${hint}\n${happened}`;
    }
    if (!moment.state.over) return happened;
    const result = dailyResult(session.history, language);
    const ending = result ? `${result}\n${this.#say.retry}` : happened;
    return id ? `${ending}\n${this.#say.review({ id })}` : ending;
  }
}
