import { availableParallelism } from 'node:os';
import type { Effort } from '#2048/engine/advisor';
import { type Results, summarizeResults } from '#2048/engine/results';
import { type GameResult, selfPlay } from '#2048/engine/self-play';
import type { Size } from '#2048/rules/gameboard';
import { DEFAULT_SIZE } from '#2048/rules/options';
import { freshSeed } from '#core/chance';
import type { Locale } from '#i18n/text';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { bar, table } from '#terminal/kit/layout';
import { advisorFor, type EngineChoice } from './advisors.ts';
import type { AutoThread } from './auto-thread.ts';
import { type EffortFlags, effortOf } from './flags.ts';
import { withThreads } from './threads.ts';

interface AutoInput extends EffortFlags, EngineChoice {
  readonly games?: number;
  readonly threads?: number;
  readonly seed?: string;
  readonly size?: Size;
}

type Player = (seed: string) => GameResult | Promise<GameResult>;

interface Played {
  readonly results: GameResult[];
  readonly seconds: number;
}

const THREAD_SCRIPT = new URL('./auto-thread.js', import.meta.url);
const DEFAULT_EFFORT: Effort = { depth: 2 };
const BAR_WIDTH = 30;

export async function auto(input: AutoInput, context: Context): Promise<void> {
  const { games = 10, seed = freshSeed(), size = DEFAULT_SIZE, exact, network } = input;
  const threads = Math.min(games, input.threads ?? availableParallelism());
  const effort = effortOf(input) ?? DEFAULT_EFFORT;
  const seeds = Array.from({ length: games }, (_, game) => `${seed}-${game + 1}`);
  // Loaded here first in any case, so that a refusal or a long solve happens once, and is seen.
  const advisor = await advisorFor(size, input, context);

  const { results, seconds } = await (threads === 1
    ? playAll([(each) => selfPlay(advisor, size, each, effort)], seeds, context)
    : withThreads<AutoThread, Played>(THREAD_SCRIPT, threads, async (pool) => {
        await Promise.all(pool.map((thread) => thread.load(size, { exact, network })));
        const players = pool.map(
          (thread): Player =>
            (each) =>
              thread.play(size, each, effort),
        );
        return playAll(players, seeds, context);
      }));

  const summary = summarizeResults(results);
  const movesPerSecond = results.reduce((total, { moves }) => total + moves, 0) / seconds;
  context.result({ ...summary, movesPerSecond, seed, results }, () => [
    ...describe(summary, context.language),
    engineText(context.language).speed({ speed: movesPerSecond, threads }),
  ]);
}

/** Results keep the order of their seeds, whichever player took which. */
async function playAll(
  players: readonly Player[],
  seeds: readonly string[],
  context: Context,
): Promise<Played> {
  const start = performance.now();
  const results: GameResult[] = [];
  const waiting = seeds.entries();
  let finished = 0;
  let total = 0;
  const work = players.map(async (player) => {
    for (const [game, seed] of waiting) {
      results[game] = await player(seed);
      total += results[game].score;
      finished++;
      const text = engineText(context.language).playing({
        done: finished,
        games: seeds.length,
        mean: total / finished,
      });
      context.progress(text, finished / seeds.length);
    }
  });
  await Promise.all(work);
  return { results, seconds: (performance.now() - start) / 1000 };
}

function describe({ games, meanScore, interval, reached }: Results, language: Locale): string[] {
  const say = engineText(language);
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
