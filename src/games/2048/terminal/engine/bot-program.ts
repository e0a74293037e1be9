// Another program as a bot: a line of JSON goes in for each move, and a direction comes out.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BotPosition } from '#2048/bots/bot';
import { refuse } from '#locales/bots';

/** No direction is this long, and a program that never ends its line must not fill the memory. */
const LONGEST_LINE = 1000;
/** After its last game a program may have something to save. */
const TIME_TO_EXIT_MS = 3000;
const HAS_GROUPS = process.platform !== 'win32';

export class BotProgram {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #output: AsyncIterator<string>;
  readonly #exit: Promise<unknown[]>;
  #unread = '';

  /** The shell runs `command`. What it writes to standard error goes to ours. */
  constructor(command: string) {
    // In a group of its own, so that whatever the shell starts can be ended with it.
    this.#child = spawn(command, {
      shell: true,
      detached: HAS_GROUPS,
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    // A program that has gone is reported when its answer is read.
    this.#child.stdin.on('error', () => {});
    this.#output = this.#child.stdout.setEncoding('utf8')[Symbol.asyncIterator]();
    this.#exit = once(this.#child, 'exit');
  }

  /** The next line that isn't blank. */
  async answer(position: BotPosition): Promise<string> {
    this.#child.stdin.write(`${JSON.stringify(position)}\n`);
    while (!this.#unread.includes('\n') && this.#unread.length <= LONGEST_LINE) {
      const { done, value } = await this.#output.next();
      if (done && this.#unread === '') {
        const [code, signal] = await this.#exit;
        throw refuse('bot-exited', { board: position.board, status: String(code ?? signal) });
      }
      this.#unread = (this.#unread + (done ? '\n' : value)).trimStart();
    }
    const [line] = this.#unread.split('\n', 1);
    this.#unread = this.#unread.slice(line.length).trimStart();
    return line.trimEnd();
  }

  /** Closes its input, and gives it a moment to exit by itself. */
  async finish(): Promise<void> {
    this.#child.stdin.end();
    await Promise.race([this.#exit, sleep(TIME_TO_EXIT_MS, undefined, { ref: false })]);
  }

  kill(): void {
    const { pid, stdin, stdout } = this.#child;
    try {
      if (pid !== undefined) process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL');
    } catch {
      // It has exited already.
    }
    stdin.destroy();
    stdout.destroy();
  }
}
