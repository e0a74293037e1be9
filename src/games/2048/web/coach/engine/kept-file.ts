import { InputError } from '#core/input-error';

const CACHE = 'slideclimb-engine';

/** A large file in Cache Storage, which holds all of it or none. The browser may refuse either way. */
export class KeptFile {
  readonly url: URL;
  #isNewer = false;

  constructor(url: URL) {
    this.url = url;
  }

  /** Undefined if there is no copy. One that `parse` refuses is deleted, unless it is only newer. */
  async read<T>(parse: (bytes: Uint8Array) => T | Promise<T>): Promise<T | undefined> {
    const bytes = await withCache(async (cache) => (await cache.match(this.url))?.arrayBuffer());
    try {
      return bytes && (await parse(new Uint8Array(bytes)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#isNewer = error.code === 'newer-version';
      if (!this.#isNewer) await this.remove();
      throw error;
    }
  }

  async remove(): Promise<void> {
    await withCache((cache) => cache.delete(this.url));
  }

  /** False if it was not kept. */
  async write(bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
    if (this.#isNewer) return false;
    const put = (cache: Cache): Promise<boolean> =>
      cache.put(this.url, new Response(bytes)).then(() => true);
    return (await withCache(put)) ?? false;
  }
}

async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(CACHE));
  } catch {
    return undefined;
  }
}
