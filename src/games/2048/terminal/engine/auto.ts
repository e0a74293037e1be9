import { accessSync, constants } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { type ArenaReport, DEFAULT_GAMES, type Player, playSeeds } from '#2048/bots/arena';
import { DEFAULT_TIMEOUT_MS, historyOf, playBot } from '#2048/bots/bot';
import type { Effort } from '#2048/engine/advisor';
import type { Results } from '#2048/engine/results';
import type { Size } from '#2048/rules/gameboard';
import type { Direction } from '#2048/rules/lines';
import { DEFAULT_SIZE } from '#2048/rules/options';
import { freshSeed } from '#core/chance';
import { withinAsync } from '#core/input-error';
import { toRecord } from '#core/record';
import { printable } from '#core/text';
import type { Locale } from '#i18n/text';
import { autoText } from '#locales/bots-terminal';
import type { Context } from '#terminal/kit/command';
import { usingFile } from '#terminal/kit/files';
import { writeRecords } from '#terminal/kit/game-files';
import { bar, table } from '#terminal/kit/layout';
import { advisorFor, type EngineChoice } from './advisors.ts';
import { type AutoThread, type EngineGame, playEngine } from './auto-thread.ts';
import { BotProgram } from './bot-program.ts';
import { type EffortFlags, effortOf } from './flags.ts';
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

/** What the engine and a bot both play under. */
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

export async function auto(input: AutoInput, context: Context): Promise<void> {
  const { games = DEFAULT_GAMES, seed = freshSeed(), size = DEFAULT_SIZE, bot, out } = input;
  const say = autoText(context.language);
  // A bot may not bear being run twice at once, so it has one copy unless more are asked for.
  const threads = Math.min(games, input.threads ?? (bot ? 1 : availableParallelism()));
  // Better now than after an hour's play.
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
      ...describe(report, context.language),
      say.speed({ speed: report.movesPerSecond, threads }),
      say.seed({ seed: printable(seed) }),
    ]);
  } finally {
    // The game in which a bot failed is the one that its maker wants most.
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
  const terms = { size, timeoutMs: timeout === undefined ? DEFAULT_TIMEOUT_MS : timeout * 1000 };
  const programs = Array.from({ length: threads }, () => new BotProgram(command));
  const killAll = (): void => programs.forEach((program) => program.kill());
  context.interruption().addEventListener('abort', killAll);
  const players = programs.map(
    (program): Player =>
      (seed, game) =>
        playBot((position) => program.answer(position), seed, terms, keep(seed, game)),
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
  const { exact, network, out } = input;
  const terms = { size, effort: effortOf(input) ?? DEFAULT_EFFORT, keepsMoves: out !== undefined };
  const playerOf =
    (play: (seed: string) => Promise<EngineGame>): Player =>
    async (seed, game) => {
      const { result, directions } = await play(seed);
      const moves = keep(seed, game);
      for (const direction of directions) moves?.push(direction);
      return result;
    };
  // Loaded here first in any case, so that a refusal or a long solve happens once, and is seen.
  const advisor = await advisorFor(size, input, context);
  if (threads === 1) return run([playerOf((seed) => playEngine(advisor, seed, terms))]);
  return withThreads<AutoThread, ArenaReport>(THREAD_SCRIPT, threads, async (pool) => {
    await Promise.all(pool.map((thread) => thread.load(size, { exact, network })));
    return run(pool.map((thread) => playerOf((seed) => thread.play(seed, terms))));
  });
}

function describe({ games, meanScore, interval, reached }: Results, language: Locale): string[] {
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
