// PostgreSQL: a pool for queries, and one more connection that listens to the other processes.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Channel, Database } from './store.ts';

const CHANNEL = 'slideclimb';
/** Any number will do, so long as every process takes the same lock. */
const MIGRATION_LOCK = 2048;
/** A connection can die with no word, so the listening one is asked this often whether it is there. */
const PING_INTERVAL = 2000;
const RECONNECT_DELAY = 500;
const TRAVEL_TIME = 500;

/** `timeout` is how many milliseconds a connection or a query may take. */
export async function openPostgres(address: string, timeout: number): Promise<Database> {
  const config = await withTlsAsAsked(address, {
    connectionTimeoutMillis: timeout,
    query_timeout: timeout,
    keepAlive: true,
  });
  // pg's own timeout only stops waiting, and would leave each query that meets a lock behind in
  // PostgreSQL, with its connection. A pooler would refuse this setting in the connection's options.
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    await client.query(`set statement_timeout = ${timeout - TRAVEL_TIME}`);
  };
  const pool = new pg.Pool({ ...config, onConnect });
  // Without handlers a dropped connection ends the process. The query that meets it reports it.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  // The pool's own `query` drops a connection whose query has timed out, and so never reuses a dead one.
  const query = async <Row>(sql: string, values: readonly unknown[] = []): Promise<Row[]> =>
    (await pool.query(sql, [...values])).rows;
  const channel = new Listener(config, pool);
  await channel.firstTry;
  return {
    dialect: 'postgres',
    read: query,
    write: query,
    async alter(statements) {
      await pool.query(
        [`select pg_advisory_xact_lock(${MIGRATION_LOCK})`, ...statements].join(';'),
      );
    },
    // PostgreSQL's own vacuum frees the old rows.
    scrub: async () => {},
    channel,
    async close() {
      channel.close();
      await pool.end();
    },
  };
}

/**
 * Gives `sslmode` the meaning that it has for psql. By itself pg takes every mode for `verify-full`,
 * and never tries a plain connection for `prefer`.
 */
async function withTlsAsAsked(address: string, rest: pg.ClientConfig): Promise<pg.ClientConfig> {
  const [base, query] = address.split(/\?(.*)/);
  const keys = new URLSearchParams(query);
  const configFor = (sslmode: string): pg.ClientConfig => {
    keys.set('sslmode', sslmode);
    keys.set('uselibpqcompat', 'true');
    return { ...rest, connectionString: `${base}?${keys}` };
  };
  const mode = keys.get('sslmode') ?? process.env.PGSSLMODE;
  // `no-verify` is pg's own.
  if (!mode || mode === 'no-verify') return { ...rest, connectionString: address };
  if (mode !== 'prefer' && mode !== 'allow') return configFor(mode);
  const trial = new pg.Client(configFor('prefer'));
  const error = await trial.connect().then(
    () => trial.end(),
    (failure: Error) => failure,
  );
  return configFor(error?.message.includes('does not support SSL') ? 'disable' : 'prefer');
}

class Listener implements Channel {
  isListening = false;
  onMessage = (_text: string): void => {};
  onListening = (): void => {};
  readonly firstTry: Promise<void>;
  readonly #config: pg.ClientConfig;
  readonly #pool: pg.Pool;
  readonly #stop = new AbortController();

  constructor(config: pg.ClientConfig, pool: pg.Pool) {
    this.#config = config;
    this.#pool = pool;
    this.firstTry = new Promise((tried) => void this.#keepListening(tried));
  }

  /** A message may be lost. Those who wait for one catch up when they next ask or listen. */
  publish(text: string): void {
    if (this.#stop.signal.aborted) return;
    this.#pool.query('select pg_notify($1, $2)', [CHANNEL, text]).catch(() => {});
  }

  close(): void {
    this.#stop.abort();
  }

  async #keepListening(tried: () => void): Promise<void> {
    const { signal } = this.#stop;
    while (!signal.aborted) {
      const client = new pg.Client(this.#config);
      client.on('error', () => (this.isListening = false));
      client.on('notification', ({ payload = '' }) => this.onMessage(payload));
      try {
        await client.connect();
        await client.query(`listen ${CHANNEL}`);
        this.isListening = true;
        tried();
        this.onListening();
        for (;;) await sleep(PING_INTERVAL, null, { signal }).then(() => client.query('select'));
      } catch {
        this.isListening = false;
        tried();
        // Not awaited, since a dead connection never says goodbye.
        client.end().catch(() => {});
        await sleep(RECONNECT_DELAY, null, { signal }).catch(() => {});
      }
    }
  }
}
