// `slideclimb 2048 train`: trains a network on several threads, saves it as it goes, and packs it.
import { accessSync, constants, existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join } from 'node:path';
import { formatNetwork } from '#2048/engine/network/file';
import { createKernel } from '#2048/engine/network/kernel';
import {
  type Checkpoint,
  formatCheckpoint,
  parseCheckpoint,
} from '#2048/engine/training/checkpoint';
import { pack } from '#2048/engine/training/pack';
import { startTraining, startTrainingFrom, type Training } from '#2048/engine/training/training';
import { writeBook } from '#2048/engine/training/write-book';
import { freshSeed } from '#core/chance';
import { printable } from '#core/input';
import { refuse, trainText } from '#locales/train-terminal';
import { finishInSlices } from '#play/long-work';
import type { Context } from '#terminal/kit/command';
import { homeFolder, usingFile, writeAtomically, writeOutput } from '#terminal/kit/files';
import { readWith } from './advisors.ts';
import { withThreads } from './threads.ts';
import type { TrainThread } from './train-thread.ts';

interface TrainInput {
  readonly checkpoint?: string;
  readonly shape?: 'layered' | 'standard' | 'small';
  readonly from?: string;
  readonly moves?: number;
  readonly minutes?: number;
  readonly rate?: number;
  readonly faultRisk?: number;
  readonly teach?: boolean;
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
  const say = trainText(context.language);
  const { shape = 'layered', out, megabytes = 15.9 } = input;
  const path = input.checkpoint ?? join(homeFolder('data'), `${shape}.checkpoint`);
  // A folder that can't be written to should be found before hours of work, not after.
  if (out !== undefined) usingFile(out, () => accessSync(dirname(out), constants.W_OK));
  // Packing a checkpoint that isn't there must fail, and not make an untrained network.
  const onlyPacks = input.moves === 0 && out !== undefined && input.from === undefined;
  const resumes = onlyPacks || existsSync(path);
  const checkpoint = await (resumes ? readWith(parseCheckpoint, path) : startAnew(input));
  const status = (): { path: string; moves: number } => ({
    path: printable(path),
    moves: checkpoint.moves,
  });
  const isTrainable = 'addLearner' in checkpoint;
  if (!isTrainable && (input.moves ?? Infinity) > checkpoint.moves) {
    throw refuse('tuple-checkpoint', { path: printable(path) });
  }
  context.note(resumes ? say.resuming(status()) : say.starting({ path: printable(path) }));

  const signal = context.interruption();
  if (isTrainable) {
    const save = (): void => writeAtomically(path, formatCheckpoint(checkpoint));
    if (!resumes) save();
    if (input.teach && !checkpoint.book) {
      const onProgress = (done: number): void => context.progress(say.writingBook, done);
      checkpoint.setBook(await writeBook({ onProgress, signal }));
      save();
    }
    const before = checkpoint.moves;
    await learn(checkpoint, input, context, signal, save);
    if (checkpoint.moves > before) save();
  }
  context.note(say.saved(status()));
  signal.throwIfAborted();

  if (out !== undefined) {
    const work = pack(checkpoint, await createKernel(checkpoint.shape), megabytes * 1e6);
    const onProgress = (done: number): void => context.progress(say.packing, done);
    writeOutput(out, await formatNetwork(await finishInSlices(work, { onProgress, signal })));
  }
  context.result({ moves: checkpoint.moves, checkpoint: path, network: out ?? null }, () =>
    out === undefined ? [] : [say.packed({ path: printable(out) })],
  );
}

/** The shapes of sums of tuples only name a checkpoint that exists already. */
function startAnew({ shape = 'layered', from }: TrainInput): Promise<Checkpoint> {
  if (shape !== 'layered') throw refuse('tuple-shape', { shape });
  return from === undefined ? startTraining() : readWith(startTrainingFrom, from);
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
    rate = 1,
    faultRisk = 0.0001,
    saveEvery = 120,
    threads = availableParallelism(),
    seed = freshSeed(),
  } = input;
  const say = trainText(context.language);
  const start = { time: performance.now(), moves: training.moves };
  const seconds = (): number => (performance.now() - start.time) / 1000;
  const done = (): number => Math.max(training.moves / moves, seconds() / (minutes * 60));
  const lengths: number[] = [];
  let savedAt = 0;
  const roundMoves = Math.min(ROUND_MOVES, Math.ceil((moves - start.moves) / threads));
  /** The moves of the rounds that threads are working on, which no other thread should take. */
  let underWay = 0;

  const report = (): void => {
    const recent = lengths.slice(-RECENT_GAMES);
    const length = recent.reduce((total, each) => total + each) / recent.length;
    const speed = (training.moves - start.moves) / seconds();
    const text = say.training({ moves: training.moves, speed, length });
    context.progress(text, done() > 0 ? Math.min(1, done()) : undefined);
  };

  const script = new URL('./train-thread.js', import.meta.url);
  return withThreads<TrainThread, void>(script, threads, async (pool) => {
    const work = pool.map(async (thread, index) => {
      await thread.join(training.addLearner(), `${seed} ${start.moves} ${index}`);
      while (!signal.aborted && training.moves + underWay < moves && done() < 1) {
        const wanted = Math.min(roundMoves, moves - training.moves - underWay);
        underWay += wanted;
        const round = await thread.round(wanted, rate, faultRisk);
        underWay -= wanted;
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
