import { parseDirections } from '#2048/formats/notation';
import { playable2048 } from '#2048/game';
import { checkOptions } from '#2048/rules/play';
import { toRecord } from '#core/record';
import { startGame, summarize } from '../playable.ts';
import { Session } from '../session.ts';

/** The plainest store that keeps the contract. The saves that `keep` makes are named 1, 2, 3… */
export function memoryStore() {
  const saves = new Map();
  const write = async (
    playable,
    history,
    id = String(saves.size + 1),
    summary = summarize(playable, history),
  ) => {
    const record = toRecord(history);
    const { game, options, seed, marks } = record;
    const { id: identity, started, updated = Date.now() } = history.identity ?? {};
    saves.delete(id);
    saves.set(id, {
      record: { id, ...record },
      saved: { id, identity, started, updated, game, options, seed, marks, summary },
    });
    return id;
  };
  return {
    list: async () => [...saves.values()].map(({ saved }) => saved).reverse(),
    read: async (id) => saves.get(id)?.record,
    add: async (playable, history, id) => !saves.has(id) && !!(await write(playable, history, id)),
    replace: write,
    keep: (session) => write(session.playable, session.history, undefined, session.summary),
  };
}

export function press(session, keys) {
  for (const direction of parseDirections(keys)) session.play({ direction });
  return session;
}

export function played(keys, options = {}, seed = '7') {
  return press(
    new Session(playable2048, startGame(playable2048, checkOptions(options), seed)),
    keys,
  );
}
