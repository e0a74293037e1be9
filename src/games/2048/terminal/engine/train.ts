import { accessSync, constants, existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { finishInSlices } from '#2048/engine/long-work';
import { formatNetwork } from '#2048/engine/network/file';
import { createKernel } from '#2048/engine/network/kernel';
import { formatCheckpoint, parseCheckpoint } from '#2048/engine/training/checkpoint';
import type { Training } from '#2048/engine/training/learner';
import { SHAPES, startTraining, startTrainingFrom } from '#2048/engine/training/shapes';
import { freshSeed } from '#core/chance';
import { withinAsync } from '#core/input-error';
import { printable } from '#core/text';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { homeFolder, usingFile, writeAtomically, writeOutput } from '#terminal/kit/files';
import { withThreads } from './threads.ts';
import type { TrainThread } from './train-thread.ts';

interface TrainInput {
  readonly checkpoint?: string;
  readonly shape?: keyof typeof SHAPES;
  readonly from?: string;
  readonly moves?: number;
  readonly minutes?: number;
  readonly rate?: number;
  readonly faultRisk?: number;
  readonly threads?: number;
  readonly seed?: string;
  readonly saveEvery?: number;
  readonly out?: string;
  readonly megabytes?: number;
}

const ROUND_MOVES = 500_000;
/** Progress shows the mean length of this many of the latest test games. */
const RECENT_GAMES = 200;

export async function train(input: TrainInput, context: Context): Promise<void> {
  const say = engineText(context.language);
  const {
    from,
    shape = from === undefined ? 'standard' : 'layered',
    out,
    megabytes = 15.9,
  } = input;
  const path = input.checkpoint ?? join(homeFolder('data'), `${shape}.checkpoint`);
  // A place that can't be written should be found out before hours of work, not after.
  if (out !== undefined) usingFile(out, () => accessSync(dirname(out), constants.W_OK));
  const resumes = existsSync(path);
  const begin = (): Promise<Training> =>
    from === undefined ? startTraining(SHAPES[shape]) : readTraining(from, startTrainingFrom);
  const training = await (resumes ? readTraining(path, parseCheckpoint) : begin());
  context.note(
    resumes
      ? say.resuming({ path: printable(path), moves: training.moves })
      : say.starting({ path: printable(path) }),
  );

  const signal = context.interruption();
  const save = (): void => writeAtomically(path, formatCheckpoint(training));
  if (!resumes) save();
  const before = training.moves;
  await learn(training, input, context, signal, save);
  if (training.moves > before) save();
  context.note(say.saved({ path: printable(path), moves: training.moves }));
  signal.throwIfAborted();

  if (out !== undefined) {
    const work = training.pack(await createKernel(training.shape), megabytes * 1e6);
    const onProgress = (done: number): void => context.progress(say.packing, done);
    writeOutput(out, await formatNetwork(await finishInSlices(work, { onProgress, signal })));
  }
  context.result({ moves: training.moves, checkpoint: path, network: out ?? null }, () =>
    out === undefined ? [] : [say.packed({ path: printable(out) })],
  );
}

function readTraining(
  path: string,
  parse: (bytes: Buffer) => Promise<Training>,
): Promise<Training> {
  const bytes = usingFile(path, () => readFileSync(path));
  return withinAsync({ named: printable(path) }, () => parse(bytes));
}

function learn(
  training: Training,
  input: TrainInput,
  context: Context,
  signal: AbortSignal,
  save: () => void,
): Promise<void> {
  const {
    moves = Infinity,
    minutes = Infinity,
    rate = training.defaults.rate,
    faultRisk = training.defaults.faultRisk,
    saveEvery = 120,
  } = input;
  const { threads = availableParallelism(), seed = freshSeed() } = input;
  const start = { time: performance.now(), moves: training.moves };
  const seconds = (): number => (performance.now() - start.time) / 1000;
  const done = (): number => Math.max(training.moves / moves, seconds() / (minutes * 60));
  const lengths: number[] = [];
  let savedAt = 0;

  const report = (): void => {
    const recent = lengths.slice(-RECENT_GAMES);
    const meanLength = recent.reduce((total, length) => total + length) / recent.length;
    const speed = (training.moves - start.moves) / seconds();
    const text = engineText(context.language).training({
      moves: training.moves,
      speed,
      length: meanLength,
    });
    context.progress(text, done() > 0 ? Math.min(1, done()) : undefined);
  };

  const script = new URL('./train-thread.js', import.meta.url);
  return withThreads<TrainThread, void>(script, threads, async (pool) => {
    const work = pool.map(async (thread, index) => {
      await thread.join(training.addSeat(), `${seed} ${start.moves} ${index}`);
      while (!signal.aborted && training.moves < moves && done() < 1) {
        const round = await thread.round(
          Math.min(ROUND_MOVES, moves - training.moves),
          rate,
          faultRisk,
        );
        training.moves += round.learned;
        lengths.push(round.lasted);
        report();
        if (seconds() - savedAt < saveEvery) continue;
        save();
        savedAt = seconds();
      }
    });
    await Promise.all(work);
  });
}
