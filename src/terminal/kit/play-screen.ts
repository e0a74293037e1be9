import { InputError } from '#core/input-error';
import { screenText } from '#locales/terminal';
import { colors } from './colors.ts';
import { drawFrame, type KeyHint, type Screen } from './full-screen.ts';
import type { SavingHost } from './host.ts';
import { type Area, sideBySide, table, widthOf, wrap } from './layout.ts';
import type { Controls } from './view.ts';

const HELP_WIDTH = 70;

/** Undo, redo, new game and help, the same in every game. Other keys go to the game's controls. */
export class PlayScreen implements Screen {
  readonly #host: SavingHost;
  readonly #controls: Controls;
  readonly #say: ReturnType<typeof screenText>;
  #helping = false;

  constructor(host: SavingHost, redraw: () => void) {
    this.#host = host;
    this.#say = screenText(host.language);
    this.#controls = host.view.controls(host, redraw);
    this.#controls.settle();
  }

  close(): void {
    this.#controls.close();
    this.#host.close();
  }

  press(key: string): void {
    const host = this.#host;
    host.notify('');
    try {
      if (this.#helping || key === '?' || key === 'f1') this.#helping = !this.#helping;
      else if (key === 'u' || key === 'z') this.#undo();
      else if (key === 'r' || key === 'y') this.#redo();
      else if (key === 'n') this.#startAnother();
      else this.#controls.press(key);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      host.notify(error.text(host.language));
    }
  }

  type(character: string): boolean {
    if (this.#helping || !this.#controls.isTyping) return false;
    this.#host.notify('');
    this.#controls.type?.(character);
    return true;
  }

  #undo(): void {
    if (this.#controls.clearEntry?.()) return;
    if (this.#host.session.undo() || this.#host.returnToEarlier()) this.#controls.settle();
    else this.#host.notify(this.#say.nothingToUndo);
  }

  #redo(): void {
    if (this.#host.session.redo()) this.#controls.settle();
    else this.#host.notify(this.#say.nothingToRedo);
  }

  #startAnother(): void {
    if (this.#host.startAnother()) this.#host.notify(this.#say.kept({ undoKey: 'u' }));
    this.#controls.settle();
  }

  draw(area: Area): string[] {
    const { view, language, notice, failure } = this.#host;
    const say = this.#say;
    const title = this.#controls.title?.() ?? view.title(language);
    const quit: KeyHint = ['q', say.keys.quit];
    if (this.#helping) {
      const keys: KeyHint[] = [[say.anyKey, say.keys.back]];
      const body = (space: Area): string[] => this.#help(space);
      return drawFrame({ title, body, status: '', keys, lastKeys: [quit] }, area);
    }
    return drawFrame(
      {
        title,
        body: (space) => this.#controls.draw(space),
        status: notice || this.#controls.status(),
        warning: failure && say.notSaved({ cause: failure }),
        ...(this.#controls.isTyping
          ? { keys: this.#controls.keys(), lastKeys: [['Ctrl-D', say.keys.quit]] }
          : { keys: this.#keys(), lastKeys: [['?', say.keys.help], quit] }),
      },
      area,
    );
  }

  #keys(): KeyHint[] {
    const { undo, redo, newGame } = this.#say.keys;
    const [first, ...others] = this.#controls.keys();
    return [first, ['u', undo], ['n', newGame], ...others, ['r', redo]];
  }

  /** The keys come first: in a low window it is the rules that are cut off. */
  #help({ width }: Area): string[] {
    const keys = table(this.#keys().map(([key, does]) => [colors.cyan(key), does]));
    const half = Math.ceil(keys.length / 2);
    const columns = sideBySide(
      keys.slice(0, half),
      keys.slice(half).map((line) => `  ${line}`),
    );
    const rules = wrap(this.#controls.howToPlay.join('\n'), Math.min(width, HELP_WIDTH));
    return [...(widthOf(columns) <= width ? columns : keys), '', ...rules];
  }
}
