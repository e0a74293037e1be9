// The one way into the browser's storage, with the list of all that the page stores there.
// docs/internals/browser-storage.md describes each format. Workers use this file too.
import { type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import { checkVersion } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/page';

/** In localStorage, or in sessionStorage if `perTab`. A key that ends in a dot is followed by an id. */
const STORAGE_KEYS = {
  settings: { key: 'slideclimb.settings', version: 1 },
  laps: { key: 'slideclimb.laps', version: 1 },
  rooms: { key: 'slideclimb.rooms', version: 1 },
  roomVisits: { key: 'slideclimb.room-visit.', version: 1 },
  typedAnswer: { key: 'slideclimb.typed-answer', version: 1 },
  challenges: { key: 'slideclimb.challenges', version: 1 },
  deletedDailies: { key: 'slideclimb.deleted-dailies', version: 1 },
  answers: { key: 'slideclimb.answers', version: 1 },
  toldOfClearing: { key: 'slideclimb.told-of-clearing' },
  // IndexedDB drops the writes that are under way when a page closes, so these wait here for it.
  lastWrite: { key: 'slideclimb.last-write.' },
  boardEdit: { key: 'slideclimb.board.' },
  drill: { key: 'slideclimb.drill.', version: 1, perTab: true },
  analysis: { key: 'slideclimb.analysis', version: 1, perTab: true },
} satisfies Record<string, StorageKey>;

/** In IndexedDB. */
const DATABASES = {
  games: {
    name: 'slideclimb',
    version: 1,
    create(fresh: IDBPDatabase): void {
      fresh
        .createObjectStore('games', { keyPath: 'revision' })
        .createIndex('id', 'id', { unique: true });
      fresh.createObjectStore('moves');
      fresh.createObjectStore('damaged', { autoIncrement: true });
    },
  },
  items: {
    name: 'slideclimb-kept',
    version: 1,
    create(fresh: IDBPDatabase): void {
      fresh.createObjectStore('kept', { keyPath: ['kind', 'key'] });
    },
  },
};

/** In Cache Storage: the engine's large files. */
const FILE_CACHE = 'slideclimb-engine';

/** Where in that cache the solved endgames lie. `base` is the address of the app's folder. */
export function endgamesFolder(base: string): URL {
  return new URL('endgames/', base);
}

interface StorageKey {
  readonly key: string;
  /** Of the JSON object stored there, for keys that `storedValue` serves. */
  readonly version?: number;
  readonly perTab?: boolean;
}

type KeyName = keyof typeof STORAGE_KEYS;

/** Browsers' own errors say little, and some say nothing at all. */
function storageError(error: unknown): InputError {
  if (error instanceof InputError) return error;
  return refuse(isFull(error) ? 'storage-full' : 'storage-blocked');
}

function isFull(error: unknown): boolean {
  return error instanceof Error && error.name === 'QuotaExceededError';
}

/** Throws where storage is blocked. */
function areaOf(name: KeyName): Storage {
  return 'perTab' in STORAGE_KEYS[name] ? sessionStorage : localStorage;
}

/** Undefined if nothing is stored, or storage is blocked. */
export function readText(name: KeyName, id = ''): string | undefined {
  try {
    return areaOf(name).getItem(STORAGE_KEYS[name].key + id) ?? undefined;
  } catch {
    return undefined;
  }
}

/** All that is stored under a key that takes an id, by id. */
export function readTexts(name: KeyName): Map<string, string> {
  const { key } = STORAGE_KEYS[name];
  try {
    const own = Object.entries<string>(areaOf(name)).filter(([each]) => each.startsWith(key));
    return new Map(own.map(([each, text]) => [each.slice(key.length), text]));
  } catch {
    return new Map();
  }
}

/** Undefined removes the key. False where storage is full or blocked. */
export function writeText(name: KeyName, text: string | undefined, id = ''): boolean {
  try {
    if (text === undefined) areaOf(name).removeItem(STORAGE_KEYS[name].key + id);
    else areaOf(name).setItem(STORAGE_KEYS[name].key + id, text);
    return true;
  } catch {
    return false;
  }
}

/** Calls `listener` whenever another tab writes or removes the key, until `signal` aborts. */
export function watchText(
  name: KeyName,
  listener: (text: string | null, id: string) => void,
  signal?: AbortSignal,
): void {
  const { key } = STORAGE_KEYS[name];
  addEventListener(
    'storage',
    (event) => {
      if (event.key?.startsWith(key)) listener(event.newValue, event.key.slice(key.length));
    },
    { signal },
  );
}

export interface StoredValue<Value> {
  /** Undefined if it is absent, damaged or from a newer release, or if storage is blocked. */
  read(id?: string): Value | undefined;
  /** Undefined removes it. False where storage is full or blocked, or holds a newer release's value. */
  write(value: Value | undefined, id?: string): boolean;
}

/** An object that is stored as JSON, with the version that `STORAGE_KEYS` gives it. */
export function storedValue<Value extends object>(
  name: KeyName,
  schema: v.GenericSchema<unknown, Value>,
): StoredValue<Value> {
  const { version }: StorageKey = STORAGE_KEYS[name];
  const readJson = (id?: string): unknown =>
    v.safeParse(v.pipe(v.string(), v.parseJson()), readText(name, id)).output;
  const isNewer = (data: unknown): boolean =>
    v.is(v.object({ version: v.number() }), data) && data.version > Number(version);
  return {
    read(id) {
      const data = readJson(id);
      const result = v.safeParse(schema, data);
      return result.success && !isNewer(data) ? result.output : undefined;
    },
    write: (value, id) =>
      !isNewer(readJson(id)) && writeText(name, value && JSON.stringify({ version, ...value }), id),
  };
}

/** Rejects with an InputError that says whether storage is full, blocked or from a newer release. */
type UseDatabase = <T>(work: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

/** A connection can close with no event, as on iOS, so work that fails is tried once more on a new one. */
export function connectTo(database: keyof typeof DATABASES): UseDatabase {
  const { name, version } = DATABASES[database];
  let connection: Promise<IDBPDatabase> | undefined;
  const connect = async (): Promise<IDBPDatabase> => {
    // With no version asked for, a newer layout opens too, and can be refused by name.
    const opened = await openDB(name, undefined, {
      upgrade: (fresh) => DATABASES[database].create(fresh),
      blocking: () => opened.close(),
    });
    if (opened.version > version) opened.close();
    checkVersion('storage', opened.version, version);
    return opened;
  };
  return async (work) => {
    connection ??= connect();
    const tried = connection;
    try {
      return await work(await tried);
    } catch (error) {
      if (isFull(error)) throw storageError(error);
      if (connection === tried) {
        tried.then((failed) => failed.close()).catch(() => undefined);
        connection = connect();
      }
      return connection.then(work).catch((again) => Promise.reject(storageError(again)));
    }
  };
}

/** Large files in Cache Storage, which holds all of one or none. The browser may refuse any of these. */
export const fileCache = {
  /** Undefined if there is no copy. */
  read: (url: URL): Promise<Uint8Array<ArrayBuffer> | undefined> =>
    withCache(async (cache) => {
      const response = await cache.match(url);
      return response && new Uint8Array(await response.arrayBuffer());
    }),
  /** False if it was not stored. */
  write: async (url: URL, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> =>
    (await withCache((cache) => cache.put(url, new Response(bytes)).then(() => true))) ?? false,
  async remove(url: URL): Promise<void> {
    await withCache((cache) => cache.delete(url));
  },
  namesIn: async (folder: URL): Promise<string[]> =>
    ((await withCache((cache) => cache.keys())) ?? [])
      .filter(({ url }) => url.startsWith(folder.href))
      .map(({ url }) => url.slice(folder.href.length)),
  sizeOf: async (url: URL): Promise<number> =>
    (await withCache(async (cache) => (await (await cache.match(url))?.blob())?.size)) ?? 0,
  /** Infinity where the browser doesn't say. */
  async freeBytes(): Promise<number> {
    const { quota = Infinity, usage = 0 } =
      (await navigator.storage?.estimate?.().catch(() => undefined)) ?? {};
    return quota - usage;
  },
  /** Of the files whose addresses differ from `url` only in the query, removes all but the latest written. */
  async keepLatest(url: URL, count: number): Promise<void> {
    await withCache(async (cache) => {
      const all = await cache.keys(url, { ignoreSearch: true });
      for (const old of [...all].reverse().slice(count)) await cache.delete(old);
    });
  },
};

async function withCache<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(await caches.open(FILE_CACHE));
  } catch {
    return undefined;
  }
}

/** Asks the browser never to clear this site's storage by itself. Over plain HTTP it can't be asked. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}

/** True unless the browser has agreed to keep it. Safari clears it after a week away. */
export async function mayBeCleared(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}
