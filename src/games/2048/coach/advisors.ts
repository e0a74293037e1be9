// Chooses the engine for a board and loads what it needs: the network, or a solved small board.
// The page and the terminal differ only in their `EnginePlatform`.
import { type Advisor, FORMER_NETWORK_FILES, methodFor, NETWORK_FILE } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general-advisor';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import {
  canSolve,
  formatSolution,
  parseSolution,
  type Solution,
  solutionName,
  solve,
} from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { InputError, type Note, withinAsync } from '#core/input-error';
import { refuse } from '#locales/coach';
import { finishInSlices } from '#play/long-work';

export type Bytes = Uint8Array<ArrayBuffer>;

/** A cache of files, named as in `engine/solved-2x3.bin`, and the source of the network. */
export interface EnginePlatform {
  /** Undefined if there is no such file. Like the other calls, it may throw an InputError. */
  read(file: string): Promise<Uint8Array | undefined>;
  write(file: string, bytes: Bytes): Promise<void>;
  remove(file: string): Promise<void>;
  fetchNetwork(onProgress: (done: number) => void): Promise<Bytes>;
  /** Where the network lies, if it is installed with the program. It is then not cached. */
  readonly networkPath?: string;
}

/** What an engine must finish before it can answer. */
export interface Preparation {
  readonly task: 'download' | 'solve';
  readonly size: Size;
  /** From 0 to 1. Absent where a host doesn't tell a file's length. */
  readonly done?: number;
}

export interface EngineWarning {
  /** A cached file couldn't be read or written, or the general search stands in for the network. */
  readonly kind: 'unreadable' | 'unwritable' | 'fallback';
  readonly file: string;
  readonly cause: Note;
  /** The file is made again without being asked for, so the warning only explains a short wait. */
  readonly isMinor?: boolean;
}

export interface EngineListener {
  /** Without an argument: the engine is ready. */
  preparing(preparation?: Preparation): void;
  warn(warning: EngineWarning): void;
}

export class Advisors {
  readonly #platform: EnginePlatform;
  readonly #listener: EngineListener;
  readonly #general = generalAdvisor();
  /** By the file that each was loaded from. */
  readonly #loaded = new Map<string, Promise<Advisor>>();
  /** The files that couldn't be had, for which the general search stands in. */
  readonly #missing = new Set<string>();
  /** The files that a newer release wrote, which must be left as they are. */
  readonly #newer = new Set<string>();

  constructor(platform: EnginePlatform, listener: EngineListener) {
    this.#platform = platform;
    this.#listener = listener;
  }

  /** The best engine for a size, loaded once. If the network fails, it warns and gives the general search. */
  for(size: Size): Promise<Advisor> {
    if (!canSolve(size) && methodFor(size, false) === 'general')
      return Promise.resolve(this.#general);
    const file = canSolve(size) ? solutionFile(size) : NETWORK_FILE;
    const advisor = this.#loaded.get(file) ?? this.#loadOrFallBack(size, file);
    this.#loaded.set(file, advisor);
    return advisor;
  }

  /** Like `for`, but it loads anew and throws if the network fails. `exact` solves 3x3 if need be. */
  async load(size: Size, exact = false): Promise<Advisor> {
    const solution = canSolve(size) ? await this.readSolution(size) : undefined;
    switch (methodFor(size, exact || solution !== undefined)) {
      case 'exact':
        return new ExactAdvisor(solution ?? (await this.solve(size)));
      case 'network':
        return this.#loadNetwork(size);
      case 'general':
        return this.#general;
    }
  }

  /** Lets `for` try again for what was missing: the connection may be back, or another tab have solved it. */
  retryMissing(): void {
    for (const file of this.#missing) this.#loaded.delete(file);
    this.#missing.clear();
  }

  readSolution(size: Size): Promise<Solution | undefined> {
    return this.#read(solutionFile(size), parseSolution, isQuicklySolved(size));
  }

  /** Solves a size, and caches the solution. */
  async solve(size: Size, target?: number): Promise<Solution> {
    const onProgress = this.#progress('solve', size);
    const solution = await finishInSlices(solve(size, target), { onProgress });
    await this.#write(solutionFile(size), formatSolution(solution), isQuicklySolved(size));
    this.#listener.preparing();
    return solution;
  }

  /** Uses and caches a solution that another worker found. */
  async adopt(size: Size, bytes: Bytes): Promise<void> {
    const file = solutionFile(size);
    this.#loaded.set(file, Promise.resolve(new ExactAdvisor(parseSolution(bytes))));
    this.#missing.delete(file);
    await this.#write(file, bytes, false);
  }

  async #loadOrFallBack(size: Size, file: string): Promise<Advisor> {
    try {
      const advisor = await this.load(size);
      if (advisor === this.#general) this.#missing.add(file);
      return advisor;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#listener.warn({ kind: 'fallback', file, cause: error.toJSON() });
      if (error.code !== 'no-web-assembly') this.#missing.add(file);
      return this.#general;
    }
  }

  async #loadNetwork(size: Size): Promise<Advisor> {
    if (typeof WebAssembly === 'undefined') throw refuse('no-web-assembly');
    const platform = this.#platform;
    if (platform.networkPath) {
      const bytes = await platform.fetchNetwork(() => {});
      return withinAsync({ named: platform.networkPath }, () => loadNetwork(bytes));
    }
    const advisor =
      (await this.#read(NETWORK_FILE, loadNetwork, true)) ?? (await this.#download(size));
    for (const former of FORMER_NETWORK_FILES) await platform.remove(former);
    return advisor;
  }

  async #download(size: Size): Promise<Advisor> {
    try {
      this.#listener.preparing({ task: 'download', size: sizeOnly(size) });
      const bytes = await this.#platform.fetchNetwork(this.#progress('download', size));
      const advisor = await loadNetwork(bytes);
      await this.#write(NETWORK_FILE, bytes, false);
      return advisor;
    } catch (error) {
      throw error instanceof InputError ? error : refuse('network-unreachable');
    } finally {
      this.#listener.preparing();
    }
  }

  /** A cached file that `parse` refuses is removed, unless it is only from a newer release. */
  async #read<Parsed>(
    file: string,
    parse: (bytes: Uint8Array) => Parsed | Promise<Parsed>,
    isMinor: boolean,
  ): Promise<Parsed | undefined> {
    let bytes: Uint8Array | undefined;
    try {
      bytes = await this.#platform.read(file);
      return bytes && (await parse(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#listener.warn({ kind: 'unreadable', file, cause: error.toJSON(), isMinor });
      if (error.code === 'newer-version') this.#newer.add(file);
      // A damaged file that can't be removed is only reported again next time.
      else if (bytes) await this.#platform.remove(file).catch(() => {});
      return undefined;
    }
  }

  async #write(file: string, bytes: Bytes, isMinor: boolean): Promise<void> {
    try {
      if (!this.#newer.has(file)) await this.#platform.write(file, bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#listener.warn({ kind: 'unwritable', file, cause: error.toJSON(), isMinor });
    }
  }

  #progress(task: Preparation['task'], size: Size): (done: number) => void {
    return eachPercent((done) => this.#listener.preparing({ task, size: sizeOnly(size), done }));
  }
}

function solutionFile(size: Size): string {
  return `engine/${solutionName(size)}`;
}

function isQuicklySolved(size: Size): boolean {
  return methodFor(size, false) === 'exact';
}

/** A whole board may be given as a size, and only the size should be sent between threads. */
export function sizeOnly({ rows, columns }: Size): Size {
  return { rows, columns };
}

/** Passes progress on only when its whole percentage changes. */
export function eachPercent(report: (done: number) => void): (done: number) => void {
  let reported = -1;
  return (done) => {
    const percent = Math.floor(100 * done);
    if (percent !== reported) report(percent / 100);
    reported = percent;
  };
}
