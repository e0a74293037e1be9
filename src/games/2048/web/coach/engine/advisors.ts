import type { Advisor } from '#2048/engine/advisor';
import { generalAdvisor } from '#2048/engine/general/general-advisor';
import { finishInSlices } from '#2048/engine/long-work';
import { FORMER_NETWORK_FILES, methodFor, NETWORK_FILE } from '#2048/engine/method';
import { loadNetwork } from '#2048/engine/network/advisor';
import { ExactAdvisor } from '#2048/engine/solver/exact-advisor';
import { formatSolution, parseSolution, solutionName } from '#2048/engine/solver/solution-file';
import { canSolve, solve } from '#2048/engine/solver/solve';
import type { Size } from '#2048/rules/gameboard';
import { InputError } from '#core/input-error';
import { download } from './download.ts';
import { KeptFile } from './kept-file.ts';
import { eachPercent, type Listener, type Preparation } from './progress.ts';

type Bytes = Uint8Array<ArrayBuffer>;

interface Source {
  readonly file: KeptFile;
  /** It gives nothing where the file can't be had, or must be asked for. */
  advisor?: Promise<Advisor | undefined>;
  isLacking?: boolean;
}

/** The best engine at hand for each size. Each is loaded once. */
export class Advisors {
  readonly #general = generalAdvisor();
  readonly #sources = new Map<string, Source>();
  readonly #base: string;
  readonly #listener: Listener;

  /** `base` is the address of the app's folder. */
  constructor(base: string, listener: Listener) {
    this.#base = base;
    this.#listener = listener;
  }

  async for(size: Size): Promise<Advisor> {
    const hasNetwork = methodFor(size, false) === 'network';
    if (!hasNetwork && !canSolve(size)) return this.#general;
    const source = this.#source(hasNetwork ? NETWORK_FILE : solutionPath(size));
    source.advisor ??= hasNetwork ? this.#network(source.file) : this.#exact(source.file, size);
    const advisor = await source.advisor;
    source.isLacking = !advisor;
    return advisor ?? this.#general;
  }

  /** Tries again for what was lacking: the connection may be back, or another tab have solved it. */
  reconsider(): void {
    for (const source of this.#sources.values()) {
      if (source.isLacking) source.advisor = undefined;
      source.isLacking = false;
    }
  }

  /** Takes a solution that was worked out elsewhere. */
  async adopt(size: Size, bytes: Bytes): Promise<void> {
    const source = this.#source(solutionPath(size));
    source.advisor = Promise.resolve(parseExact(bytes));
    source.isLacking = false;
    await this.#keep(source.file, bytes);
  }

  #source(path: string): Source {
    const source = this.#sources.get(path) ?? { file: new KeptFile(new URL(path, this.#base)) };
    this.#sources.set(path, source);
    return source;
  }

  async #network(file: KeptFile): Promise<Advisor | undefined> {
    if (typeof WebAssembly === 'undefined') {
      this.#listener.fellBack('noWebAssembly');
      return this.#general;
    }
    // A bad copy needs no words if a good one can be fetched.
    const kept = await file.read(loadNetwork).catch(() => undefined);
    if (kept) return kept;
    try {
      this.#listener.preparing({ task: 'download' });
      const bytes = await download(file.url, this.#progress('download'));
      const advisor = await loadNetwork(bytes);
      for (const former of FORMER_NETWORK_FILES) {
        await new KeptFile(new URL(former, this.#base)).remove();
      }
      await this.#keep(file, bytes);
      return advisor;
    } catch (error) {
      this.#listener.fellBack(error instanceof InputError ? error.toJSON() : 'unreachable');
      return undefined;
    } finally {
      this.#listener.preparing();
    }
  }

  async #exact(file: KeptFile, size: Size): Promise<Advisor | undefined> {
    const mustAsk = methodFor(size, false) !== 'exact';
    const kept = await file.read(parseExact).catch((error: unknown) => {
      if (mustAsk && error instanceof InputError) this.#listener.warn(error.toJSON());
      return undefined;
    });
    if (kept || mustAsk) return kept;
    const solution = await finishInSlices(solve(size), { onProgress: this.#progress('solve') });
    // Not worth a warning: it is solved again in a moment.
    await file.write(formatSolution(solution));
    this.#listener.preparing();
    return new ExactAdvisor(solution);
  }

  async #keep(file: KeptFile, bytes: Bytes): Promise<void> {
    if (await file.write(bytes)) return;
    this.#listener.notKept();
  }

  #progress(task: Preparation['task']): (done: number) => void {
    return eachPercent((done) => this.#listener.preparing({ task, done }));
  }
}

function solutionPath(size: Size): string {
  return `engine/${solutionName(size)}`;
}

function parseExact(bytes: Uint8Array): Advisor {
  return new ExactAdvisor(parseSolution(bytes));
}
