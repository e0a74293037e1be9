import type { Locale } from '#i18n/text';
import type { Context } from '#terminal/kit/command';

/** A terminal's line is redrawn in place; a log should not fill up. */
const PROGRESS_INTERVAL_MS = process.stderr.isTTY ? 100 : 5000;
const PROGRESS_BAR_WIDTH = 16;
const ERASE_LINE = '\r\x1b[2K';

export class StreamContext implements Context {
  readonly language: Locale;
  readonly json: boolean;
  #progressDue = 0;
  #progressShown = false;
  #interruption: AbortController | undefined;

  constructor(language: Locale, json: boolean) {
    this.language = language;
    this.json = json;
  }

  get interrupted(): boolean {
    return this.#interruption?.signal.aborted ?? false;
  }

  result(data: unknown, lines: () => readonly string[]): void {
    this.print(this.json ? [JSON.stringify(data)] : lines());
  }

  print(lines: readonly string[]): void {
    this.clearProgress();
    process.stdout.write(`${lines.join('\n')}\n`);
  }

  note(text: string): void {
    this.clearProgress();
    process.stderr.write(`${text}\n`);
  }

  progress(text: string, fraction?: number): void {
    if (performance.now() < this.#progressDue) return;
    this.#progressDue = performance.now() + PROGRESS_INTERVAL_MS;
    const line = fraction === undefined ? text : `${progressBar(fraction)} ${text}`;
    this.#progressShown = process.stderr.isTTY;
    // With wrapping off, a line that is too long can still be erased.
    process.stderr.write(
      this.#progressShown ? `${ERASE_LINE}\x1b[?7l${line}\x1b[?7h` : `${line}\n`,
    );
  }

  clearProgress(): void {
    if (this.#progressShown) process.stderr.write(ERASE_LINE);
    this.#progressShown = false;
  }

  interruption(): AbortSignal {
    if (!this.#interruption) {
      this.#interruption = new AbortController();
      process.once('SIGINT', () => this.#interruption?.abort());
      process.once('SIGTERM', () => this.#interruption?.abort());
    }
    return this.#interruption.signal;
  }
}

function progressBar(fraction: number): string {
  const done = Math.min(1, Math.max(0, fraction));
  const filled = '█'.repeat(Math.floor(done * PROGRESS_BAR_WIDTH));
  return `${filled.padEnd(PROGRESS_BAR_WIDTH, '░')} ${String(Math.floor(done * 100)).padStart(3)}%`;
}
