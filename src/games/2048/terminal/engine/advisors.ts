// The engines in a terminal: the network comes with the package, and solved boards are cached in a folder.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { Advisors, type EnginePlatform } from '#2048/coach/advisors';
import { type Advisor, type Effort, NETWORK_FILE } from '#2048/engine/advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { checkSolvable } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { formatSize } from '#2048/rules/play';
import { printable } from '#core/input';
import { describe, withinAsync } from '#core/input-error';
import { engineText } from '#locales/engine-terminal';
import type { Context } from '#terminal/kit/command';
import { homeFolder, usingFile, writeAtomically } from '#terminal/kit/files';

export interface EngineChoice {
  /** Solve the size first, however long that takes. */
  readonly exact?: boolean;
  /** A network file to use in place of the package's own. */
  readonly network?: string;
}

export interface EffortFlags {
  readonly depth?: number;
  readonly ms?: number;
}

/** The part of a command's context through which loading an engine reports. */
type Reporter = Pick<Context, 'language' | 'note' | 'progress'>;

export const NODE_PLATFORM: EnginePlatform = {
  read: async (file) => (existsSync(cachePath(file)) ? readBytes(cachePath(file)) : undefined),
  write: async (file, bytes) => writeAtomically(cachePath(file), bytes),
  remove: async (file) => usingFile(cachePath(file), () => rmSync(cachePath(file))),
  fetchNetwork: async () => readBytes(shippedNetworkPath()),
  get networkPath() {
    return printable(shippedNetworkPath());
  },
};

/** The engine that a command's flags ask for, or else the best one for the size. */
export async function advisorFor(
  size: Size,
  choice: EngineChoice,
  reporter: Reporter,
): Promise<Advisor> {
  if (choice.exact) checkSolvable(size);
  if (choice.network === undefined) return openAdvisors(reporter).load(size, choice.exact);
  return readWith(loadNetwork, choice.network);
}

export function effortOf({ depth, ms }: EffortFlags): Effort | undefined {
  if (ms !== undefined) return { ms };
  return depth === undefined ? undefined : { depth };
}

export function openAdvisors(reporter: Reporter): Advisors {
  const say = engineText(reporter.language);
  return new Advisors(NODE_PLATFORM, {
    preparing(work) {
      if (work) reporter.progress(say.solving({ size: formatSize(work.size) }), work.done);
    },
    warn({ kind, file, cause }) {
      const values = {
        path: printable(cachePath(file)),
        cause: describe(cause, reporter.language),
      };
      reporter.note(kind === 'unreadable' ? say.cacheUnused(values) : say.notCached(values));
    },
  });
}

function cachePath(file: string): string {
  return join(homeFolder('cache'), basename(file));
}

/** The app's copy is the only one in the package. */
function shippedNetworkPath(): string {
  const manifest = createRequire(import.meta.url).resolve('slideclimb/package.json');
  return join(manifest, '../dist/app', NETWORK_FILE);
}

/** Reads a file of any size, and names it in whatever `parse` refuses. */
export function readWith<Parsed>(
  parse: (bytes: Buffer) => Promise<Parsed>,
  path: string,
): Promise<Parsed> {
  const bytes = readBytes(path);
  return withinAsync({ named: printable(path) }, () => parse(bytes));
}

function readBytes(path: string): Buffer<ArrayBuffer> {
  return usingFile(path, () => readFileSync(path));
}
