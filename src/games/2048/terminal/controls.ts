import type { KeyHint } from '../../../terminal/frame.ts';
import type { Room } from '../../../terminal/layout.ts';
import type { Session } from '../../../terminal/session.ts';
import type { Controls } from '../../../terminal/view.ts';
import { dailyResult } from '../daily.ts';
import type { Direction } from '../rules/lines.ts';
import type { GameOptions } from '../rules/options.ts';
import type { GameEvent, GameState, Move } from '../rules/play.ts';
import { messages } from './messages.ts';
import { describe, drawScene } from './scene.ts';

export type Session2048 = Session<GameOptions, GameState, Move, GameEvent>;

const MOVE_KEYS: readonly (readonly [Direction, ...string[]])[] = [
  ['up', 'w', 'k'],
  ['down', 's', 'j'],
  ['left', 'a', 'h'],
  ['right', 'd', 'l'],
];

export class Controls2048 implements Controls {
  readonly #session: Session2048;
  readonly #say: (typeof messages)['en'];

  constructor(session: Session2048) {
    this.#session = session;
    this.#say = messages[session.language];
  }

  get howToPlay(): string[] {
    return this.#say.howToPlay(this.#session.history.state.target);
  }

  keys(): KeyHint[] {
    return [['←↑↓→', this.#say.keys.move]];
  }

  press(key: string): void {
    const direction = MOVE_KEYS.find((keys) => keys.includes(key))?.[0];
    if (direction) this.#move(direction);
  }

  #move(direction: Direction): void {
    const session = this.#session;
    if (session.history.state.over || session.play({ direction })) return;
    session.notice = this.#say.blocked(this.#say.directions[direction]);
  }

  draw(room: Room): string[] {
    const { moment, language, summary, best } = this.#session;
    const label = summary.marked ? this.#say.bestMarked : this.#say.best;
    return drawScene(moment, room, language, {
      best: best === undefined ? undefined : [label, best],
    });
  }

  status(): string {
    const { moment, history, language, id } = this.#session;
    if (!moment.state.over) return describe(moment, language);
    const ending = dailyResult(history, language) ?? describe(moment, language);
    return id ? `${ending}\n${this.#say.review(id)}` : ending;
  }

  settle(): void {}

  close(): void {}
}
