// Takes over the terminal for a screen, and gives it back as it was, however the process ends.
import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import type { Room } from './layout.ts';

export interface Screen {
  draw(room: Room): readonly string[];
  /** `key` is a lower-case character, or a name such as `left`, `space` or `return`. */
  press(key: string): void;
  close(): void;
}

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const { stdin, stdout } = process;

export function hasTerminal(): boolean {
  return stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
}

class Display {
  #shown: readonly string[] | undefined;

  enter(): void {
    stdin.setRawMode(true);
    stdout.write(ENTER);
    this.forget();
  }

  leave(): void {
    stdout.write(LEAVE);
    stdin.setRawMode(false);
  }

  forget(): void {
    this.#shown = undefined;
  }

  /** Writes only the lines that changed, so nothing flickers over a slow connection. */
  show(screen: Screen): void {
    const room = { width: stdout.columns || 80, height: stdout.rows || 24 };
    const drawn = screen.draw(room);
    const lines = Array.from({ length: room.height }, (_, row) => drawn[row] ?? '');
    const changes = lines.map((line, row) =>
      line === this.#shown?.[row] ? '' : `\x1b[${row + 1};1H\x1b[0m\x1b[2K${line}`,
    );
    stdout.write(changes.join(''));
    this.#shown = lines;
  }
}

/**
 * Shows a screen until its user quits. Ctrl-C and signals set the usual exit code.
 * `redraw` is for changes that no key caused.
 */
export async function runScreen(open: (redraw: () => void) => Screen): Promise<void> {
  const display = new Display();
  const cleanups: (() => void)[] = [];
  const listen = (
    source: NodeJS.EventEmitter,
    event: string,
    listener: Parameters<NodeJS.EventEmitter['on']>[1],
  ): void => {
    source.prependListener(event, listener);
    cleanups.push(() => source.off(event, listener));
  };
  const restore = (): void => {
    for (const cleanup of cleanups.splice(0).reverse()) cleanup();
  };

  // A burst of keys is drawn once, after the last.
  let frame: NodeJS.Immediate | undefined;
  const redraw = (): void => {
    frame ??= setImmediate(() => {
      frame = undefined;
      if (cleanups.length > 0) display.show(screen);
    });
  };
  const repaint = (): void => {
    display.forget();
    redraw();
  };

  const screen = open(redraw);

  await new Promise<void>((resolve) => {
    const quit = (signal?: (typeof ENDING_SIGNALS)[number]): void => {
      if (signal) process.exitCode = 128 + constants.signals[signal];
      restore();
      resolve();
    };
    // A terminal that has hung up refuses everything, even being restored.
    stdin.on('error', () => quit('SIGHUP'));
    listen(stdin, 'end', () => quit('SIGHUP'));
    for (const signal of ENDING_SIGNALS) listen(process, signal, () => quit(signal));
    listen(process, 'uncaughtException', restore);
    listen(process, 'exit', restore);
    listen(stdout, 'resize', repaint);
    emitKeypressEvents(stdin);
    listen(stdin, 'keypress', (character: string | undefined, key: Key) => {
      const name = keyName(character, key);
      if (name === 'q' || name === 'ctrl-d') quit();
      else if (name === 'ctrl-c') quit('SIGINT');
      else if (name === 'ctrl-z') suspend(display);
      else if (name === 'ctrl-l') display.forget();
      else if (name) screen.press(name);
      redraw();
    });
    display.enter();
    cleanups.push(() => {
      display.leave();
      stdin.destroy();
      screen.close();
    });
    redraw();
  });
}

/** Keys pressed with Alt are ignored. A Chinese keyboard's `？` counts as `?`. */
function keyName(character: string | undefined, { name, ctrl, meta }: Key): string | undefined {
  if (ctrl) return `ctrl-${name}`;
  if (meta && name !== 'escape') return undefined;
  return name === 'enter' ? 'return' : (name ?? character?.normalize('NFKC').toLowerCase());
}

function suspend(display: Display): void {
  if (process.platform === 'win32') return;
  display.leave();
  // The whole group, as the terminal would: a wrapper such as npx has to stop too.
  process.kill(0, 'SIGTSTP');
  display.enter();
}
