// Full screens: taking over the terminal and giving it back as it was, however the process ends,
// and what every screen has around its picture: a title, a status and the keys.
import { constants } from 'node:os';
import { emitKeypressEvents, type Key } from 'node:readline';
import { printable } from '#core/input';
import { colors } from './colors.ts';
import { type Area, centered, fitting, pad, widthOf, wrap } from './layout.ts';

export interface Screen {
  draw(area: Area): readonly string[];
  /** `key` is a lower-case character, or a name such as `left`, `space` or `return`. */
  press(key: string): void;
  /** Is offered each printable character as it was typed. If it takes one, that is no key. */
  type?(character: string): boolean;
  close(): void;
}

export type KeyHint = readonly [keys: string, does: string];

export interface Frame {
  readonly title: string;
  body(area: Area): readonly string[];
  /** Text without colours. */
  readonly status: string;
  /** Takes the title's place, in any window. */
  readonly warning?: string;
  /** As many as fit are shown, from the first. */
  readonly keys: readonly KeyHint[];
  /** Shown after them even where few fit. */
  readonly lastKeys: readonly KeyHint[];
}

/** The alternate screen, with no cursor and no wrapping. */
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l';
const LEAVE = '\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** The status has this much room whether it needs it or not, so that the picture stays put. */
const STATUS_LINES = 2;
/** A warning names a path before its cause. */
const WARNING_LINES = 3;
/** In a lower window the title and the second status line give way to the picture. */
const ROOMY_HEIGHT = 15;

const MOVES_A_SECOND = [1, 2, 5, 10, 20, 50, 200, 1000];
/** A terminal is not redrawn more often than this; faster paces take several moves a beat. */
export const SHORTEST_BEAT_MS = 20;

const { stdin, stdout } = process;

export function hasTerminal(): boolean {
  return stdin.isTTY && stdout.isTTY && process.env.TERM !== 'dumb';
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
      const isText = character && !key.ctrl && !key.meta && printable(character) === character;
      if (isText && screen.type?.(character)) return redraw();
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
    const area = { width: stdout.columns || 80, height: stdout.rows || 24 };
    const drawn = screen.draw(area);
    const lines = Array.from({ length: area.height }, (_, row) => drawn[row] ?? '');
    const changes = lines.map((line, row) =>
      line === this.#shown?.[row] ? '' : `\x1b[${row + 1};1H\x1b[0m\x1b[2K${line}`,
    );
    stdout.write(changes.join(''));
    this.#shown = lines;
  }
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

export function drawFrame(frame: Frame, { width, height }: Area): string[] {
  const roomy = height >= ROOMY_HEIGHT;
  const title = roomy ? [colors.bold(wrap(frame.title, width)[0])] : [];
  const warning = wrap(frame.warning ?? '', width).slice(0, roomy ? WARNING_LINES : 1);
  const top = frame.warning ? warning.map(colors.yellow) : title;
  const statusLines = roomy ? STATUS_LINES : 1;
  const bodyHeight = Math.max(1, height - top.length - statusLines - 1);
  const body = centered(frame.body({ width, height: bodyHeight }).slice(0, bodyHeight), width);
  const status = wrap(frame.status, width);
  const middle = (lines: readonly string[]): string[] =>
    lines.map((line) => pad(line, width, 'center').trimEnd());

  const spare = bodyHeight - body.length;
  const gap = Array<string>(spare >= 2 ? 1 : 0).fill('');
  const margin = Array<string>(Math.floor(Math.max(0, spare - 2 * gap.length) / 2)).fill('');
  const lines = [...margin, ...middle(top), ...gap, ...body, ...gap, ...middle(status)];
  const page = Array.from({ length: height - 1 }, (_, row) => lines[row] ?? '');
  return [...page, ...middle([keyLine(frame, width)])];
}

function keyLine({ keys, lastKeys }: Frame, width: number): string {
  const last = lastKeys.map(formatKeyHint).join('  ');
  return [fitting(keys.map(formatKeyHint), width - widthOf([last]) - 2), last].join('  ').trim();
}

function formatKeyHint([keys, does]: KeyHint): string {
  return `${colors.cyan(keys)} ${colors.dim(does)}`;
}

/** How fast a game plays by itself. */
export class Pace {
  #level: number;

  constructor(perSecond: number) {
    this.#level = MOVES_A_SECOND.indexOf(perSecond);
  }

  get perSecond(): number {
    return MOVES_A_SECOND[this.#level];
  }

  get beatMs(): number {
    return Math.max(SHORTEST_BEAT_MS, 1000 / this.perSecond);
  }

  get movesPerBeat(): number {
    return Math.round((this.perSecond * this.beatMs) / 1000);
  }

  /** Follows + and -, and says whether the key was one of them. */
  press(key: string): boolean {
    const change = Number(key === '+' || key === '=') - Number(key === '-');
    this.#level = Math.min(MOVES_A_SECOND.length - 1, Math.max(0, this.#level + change));
    return change !== 0;
  }
}
