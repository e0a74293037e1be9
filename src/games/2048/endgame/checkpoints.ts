// Where solved endgames are kept: a file for each checkpoint, named by its endgame and its weight.
// The files are a cache. One that is missing, damaged or of another version is solved again.
import CRC32 from 'crc-32';
import { InputError } from '#core/input-error';
import type { Checkpoint } from './kernel.ts';
import type { Endgame } from './position.ts';

/** It changes with the order of a layer's places and with CHECKPOINT_PERIOD, and is in each file's name. */
const VERSION = 1;
/** "SCEG": Slide & Climb endgame. Then come the checksum of the rest, and the first layer's length. */
const MAGIC = 0x47454353;
const [CHECKSUM_AT, LENGTH_AT, HEADER_BYTES] = [4, 8, 12];
const FILE_NAME = /^endgame-(\d+)-([0f]{16})-(\d+)(?:-at(\d+))?(?:-with(\w+))?-(\d+)\.bin$/;

/** A folder, or the browser's cache. Any call may throw an InputError. */
export interface EndgameStore {
  read(name: string): Promise<Uint8Array | undefined>;
  write(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  remove(name: string): Promise<void>;
  list(): Promise<string[]>;
  sizeOf(name: string): Promise<number>;
  freeBytes(): Promise<number>;
}

/** An endgame that is solved, wholly or in part, and the room that it takes. */
export interface KeptEndgame {
  readonly endgame: Endgame;
  readonly bytes: number;
  readonly files: readonly string[];
  /** The weight of its lightest checkpoint, where the solve stopped. */
  readonly lightest: number;
}

export class Checkpoints {
  readonly #store?: EndgameStore;
  readonly #onUnstored?: (cause: InputError) => void;
  /** The files that no store took. They last as long as this object. */
  readonly #held = new Map<string, Uint8Array>();

  constructor(store?: EndgameStore, onUnstored?: (cause: InputError) => void) {
    this.#store = store;
    this.#onUnstored = onUnstored;
  }

  async read(endgame: Endgame, weight: number): Promise<Checkpoint | undefined> {
    const name = fileName(endgame, weight);
    const bytes = this.#held.get(name) ?? (await orNothing(this.#store?.read(name)));
    const layers = bytes && parseLayers(bytes);
    return layers && { weight, layers };
  }

  async write(endgame: Endgame, { weight, layers }: Checkpoint): Promise<void> {
    const [name, bytes] = [fileName(endgame, weight), formatLayers(layers)];
    try {
      if (this.#store) return await this.#store.write(name, bytes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.#held.size === 0) this.#onUnstored?.(error);
    }
    this.#held.set(name, bytes);
  }

  /** Tells which of an endgame's checkpoints are kept, without reading them. */
  async presence(endgame: Endgame): Promise<(weight: number) => boolean> {
    const names = new Set(await this.#names());
    return (weight) => names.has(fileName(endgame, weight));
  }

  async list(): Promise<KeptEndgame[]> {
    const kept = new Map<string, KeptEndgame>();
    for (const name of await this.#names()) {
      const endgame = endgameNamed(name);
      if (!endgame) continue;
      const bytes =
        this.#held.get(name)?.length ?? (await orNothing(this.#store?.sizeOf(name))) ?? 0;
      const earlier = kept.get(nameOf(endgame)) ?? { bytes: 0, files: [], lightest: Infinity };
      kept.set(nameOf(endgame), {
        endgame,
        bytes: earlier.bytes + bytes,
        files: [...earlier.files, name],
        lightest: Math.min(earlier.lightest, Number(FILE_NAME.exec(name)?.at(-1))),
      });
    }
    return [...kept.values()];
  }

  async remove({ files }: KeptEndgame): Promise<void> {
    for (const name of files) if (!this.#held.delete(name)) await this.#store?.remove(name);
  }

  async freeBytes(): Promise<number> {
    return (await orNothing(this.#store?.freeBytes())) ?? Infinity;
  }

  async #names(): Promise<string[]> {
    return [...((await orNothing(this.#store?.list())) ?? []), ...this.#held.keys()];
  }
}

/** A store that can't be read is as good as an empty one. */
async function orNothing<T>(reading?: Promise<T>): Promise<T | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** As in `fff0fff000000000-512`, or `ffffffff00000000-256-at11-with9a`. */
export function nameOf({ locked, goal, at, large }: Endgame): string {
  const code = Array.from({ length: 16 }, (_, cell) => ((locked >> cell) & 1 ? 'f' : '0')).join('');
  const tiles = large.map((exponent) => exponent.toString(16)).join('');
  return `${code}-${goal}${at === undefined ? '' : `-at${at}`}${tiles && `-with${tiles}`}`;
}

function fileName(endgame: Endgame, weight: number): string {
  return `endgame-${VERSION}-${nameOf(endgame)}-${weight}.bin`;
}

/** A file of any version has an endgame, so that it can be seen and cleared. */
function endgameNamed(name: string): Endgame | undefined {
  const [, version, code, goal, at, large = ''] = FILE_NAME.exec(name) ?? [];
  if (version === undefined) return undefined;
  return {
    locked: Array.from(code).reduce(
      (bits, digit, cell) => bits | (Number(digit === 'f') << cell),
      0,
    ),
    goal: Number(goal),
    at: at === undefined ? undefined : Number(at),
    large: Array.from(large, (digit) => Number.parseInt(digit, 16)),
  };
}

function formatLayers([lower, upper]: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(HEADER_BYTES + lower.length + upper.length);
  const header = new DataView(bytes.buffer);
  bytes.set(lower, HEADER_BYTES);
  bytes.set(upper, HEADER_BYTES + lower.length);
  header.setUint32(0, MAGIC, true);
  header.setUint32(LENGTH_AT, lower.length, true);
  header.setInt32(CHECKSUM_AT, CRC32.buf(bytes.subarray(LENGTH_AT)), true);
  return bytes;
}

function parseLayers(bytes: Uint8Array): Uint8Array[] | undefined {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < HEADER_BYTES || header.getUint32(0, true) !== MAGIC) return undefined;
  if (header.getInt32(CHECKSUM_AT, true) !== CRC32.buf(bytes.subarray(LENGTH_AT))) return undefined;
  const upperAt = HEADER_BYTES + header.getUint32(LENGTH_AT, true);
  return [bytes.subarray(HEADER_BYTES, upperAt), bytes.subarray(upperAt)];
}
