import { onTestFinished } from 'vitest';
import { clientsOf } from '#online/testing/server';
import { scratchFolder, start } from './command.ts';
import { freePort, startPostgres } from './postgres.ts';

/** `slideclimb web` on a port that stays the same, so that its clients find it again. */
export async function web(flags: string[] = [], folder = scratchFolder()) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/`;
  let running: ReturnType<typeof start>;
  const begin = async () => {
    running = start(['web', '--port', String(port), ...flags], { folder });
    await running.shows(url);
  };
  const stop = (signal: NodeJS.Signals) => {
    running.child.kill(signal);
    return running.ended;
  };
  await begin();
  const health = async () => (await fetch(`${url}health`)).status;
  return { ...clientsOf(url), port, begin, stop, health };
}

export async function postgres() {
  const database = await startPostgres();
  onTestFinished(database.remove);
  return database;
}
