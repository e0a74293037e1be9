import { type IDBPDatabase, openDB } from 'idb';
import { checkVersion } from '#core/shape';

const LAYOUT_VERSION = 1;

export type UseDatabase = <T>(use: (database: IDBPDatabase) => Promise<T>) => Promise<T>;

/**
 * Runs work on a database, which `create` lays out at its first use. A connection can close with
 * no event, as on iOS, so work that fails is tried once more on a new one.
 */
export function connectTo(name: string, create: (fresh: IDBPDatabase) => void): UseDatabase {
  let connection: Promise<IDBPDatabase> | undefined;
  const connect = async (): Promise<IDBPDatabase> => {
    // With no version asked for, a newer layout opens too, and can be refused by name.
    const opened = await openDB(name, undefined, {
      upgrade: create,
      blocking: () => opened.close(),
    });
    if (opened.version > LAYOUT_VERSION) opened.close();
    checkVersion('storage', opened.version, LAYOUT_VERSION);
    return opened;
  };
  return async (use) => {
    connection ??= connect();
    const tried = connection;
    try {
      return await use(await tried);
    } catch {
      if (connection === tried) {
        tried.then((failed) => failed.close()).catch(() => undefined);
        connection = connect();
      }
      return use(await connection);
    }
  };
}
