// `slideclimb 2048 auto`: lets the engine or another program play in the arena, and reports how it did.
import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type ArenaReport,
  type BotPosition,
  DEFAULT_GAMES,
  historyOf,
  type Player,
  playBot,
  playSeeds,
  type Results,
} from '#2048/bots/arena';
import type { Effort } from '#2048/engine/advisor';
import { selfPlay } from '#2048/engine/self-play';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { DEFAULT_SIZE } from '#2048/rules/play';
import { freshSeed } from '#core/chance';
import { printable } from '#core/input';
import { withinAsync } from '#core/input-error';
import { toRecord } from '#core/record';
import type { Locale } from '#i18n/text';
import { refuse } from '#locales/bots';
import { autoText } from '#locales/bots-terminal';
import type { Context } from '#terminal/kit/command';
import { usingFile } from '#terminal/kit/files';
import { writeRecords } from '#terminal/kit/game-files';
import { bar, table } from '#terminal/kit/layout';
import { advisorFor, type EffortFlags, type EngineChoice, effortOf } from './advisors.ts';
import type { AutoThread } from './auto-thread.ts';
import { withThreads } from './threads.ts';

interface AutoInput extends EffortFlags, EngineChoice {
  readonly games?: number;
  readonly threads?: number;
  readonly seed?: string;
  readonly size?: Size;
  readonly bot?: string;
  /** In seconds. */
  readonly timeout?: number;
  readonly out?: string;
}

/** What a run of the engine and a run of a bot have in common. */
interface Match {
  readonly size: Size;
  readonly threads: number;
  /** Where a game's moves are gathered, if games are kept. */
  keep(this: void, seed: string, game: number): Direction[] | undefined;
  run(this: void, players: readonly Player[]): Promise<ArenaReport>;
}

const THREAD_SCRIPT = new URL('./auto-thread.js', import.meta.url);
const DEFAULT_EFFORT: Effort = { depth: 2 };
const BAR_WIDTH = 30;
/** No direction is this long, and a program that never ends its line must not fill the memory. */
const LONGEST_LINE = 1000;
/** After its last game a program may have something to save. */
const TIME_TO_EXIT_MS = 3000;
const HAS_GROUPS = process.platform !== 'win32';

export async function auto(input: AutoInput, context: Context): Promise<void> {
  const { games = DEFAULT_GAMES, seed = freshSeed(), size = DEFAULT_SIZE, bot, out } = input;
  const say = autoText(context.language);
  // Two copies of a bot might disturb each other, so only one runs unless more are asked for.
  const threads = Math.min(games, input.threads ?? (bot ? 1 : availableParallelism()));
  // A folder that can't be written to should be found before an hour's play, not after.
  if (out) usingFile(out, () => accessSync(dirname(out), constants.W_OK));
  const kept: { seed: string; directions: Direction[] }[] = [];
  const match: Match = {
    size,
    threads,
    keep: (each, game) =>
      out ? (kept[game] = { seed: each, directions: [] }).directions : undefined,
    run: (players) =>
      playSeeds(players, seed, games, ({ done, meanScore }) =>
        context.progress(say.playing({ done, games, mean: meanScore }), done / games),
      ),
  };
  try {
    const report = await (bot
      ? runBot(bot, input, match, context)
      : runEngine(input, match, context));
    if (out === '-') return;
    context.result(report, () => [
      ...reportLines(report, context.language),
      say.speed({ speed: report.movesPerSecond, threads }),
      say.seed({ seed: printable(seed) }),
    ]);
  } finally {
    // Games are written after a failure too, so that the bot's author can see where it failed.
    const records = Object.values(kept).map((game) =>
      toRecord(historyOf(size, game.seed, game.directions)),
    );
    if (out && records.length > 0) {
      const paths = printable(writeRecords(out, records).join(', '));
      if (out !== '-') context.note(say.kept({ games: records.length, paths }));
    }
  }
}

async function runBot(
  command: string,
  { timeout }: AutoInput,
  { size, threads, keep, run }: Match,
  context: Context,
): Promise<ArenaReport> {
  const conditions = { size, timeoutMs: timeout && timeout * 1000 };
  const programs = Array.from({ length: threads }, () => new BotProgram(command));
  const killAll = (): void => programs.forEach((program) => program.kill());
  context.interruption().addEventListener('abort', killAll);
  const players = programs.map(
    (program): Player =>
      (seed, game) =>
        playBot((position) => program.answer(position), seed, conditions, keep(seed, game)),
  );
  try {
    const report = await withinAsync({ named: printable(command) }, () => run(players));
    await Promise.all(programs.map((program) => program.finish()));
    return report;
  } finally {
    killAll();
  }
}

async function runEngine(
  input: AutoInput,
  { size, threads, keep, run }: Match,
  context: Context,
): Promise<ArenaReport> {
  const { exact, network } = input;
  const effort = effortOf(input) ?? DEFAULT_EFFORT;
  // Loaded here first in any case, so that a refusal or a long solve happens once, and is seen.
  const advisor = await advisorFor(size, input, context);
  if (threads === 1)
    return run([async (seed, game) => selfPlay(advisor, size, seed, effort, keep(seed, game))]);
  return withThreads<AutoThread, ArenaReport>(THREAD_SCRIPT, threads, async (pool) => {
    await Promise.all(pool.map((thread) => thread.load(size, { exact, network })));
    const players = pool.map(
      (thread): Player =>
        async (seed, game) => {
          const moves = keep(seed, game);
          // The thread fills a copy of the list.
          const { result, directions = [] } = await thread.play(size, seed, effort, moves);
          for (const direction of directions) moves?.push(direction);
          return result;
        },
    );
    return run(players);
  });
}

function reportLines({ games, meanScore, interval, reached }: Results, language: Locale): string[] {
  const say = autoText(language);
  const shares = Object.entries(reached).filter(([, share]) => share > 0);
  const lastCertain = shares.findLastIndex(([, share]) => share === 1);
  const rows = shares
    .slice(Math.max(0, lastCertain))
    .map(([tile, share]) => [tile, `${(share * 100).toFixed(1)}%`, bar(share, BAR_WIDTH)]);
  return [
    say.meanScore({ mean: meanScore, games }),
    ...(interval ? [say.interval({ low: interval[0], high: interval[1] })] : []),
    '',
    ...table([[say.tile, say.reached, ''], ...rows], ['right', 'right']),
    '',
  ];
}

/** Another program as a bot: a line of JSON goes in for each move, and a direction comes out. */
class BotProgram {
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
