import { freshSeed } from '#core/chance';
import { type AnyHistory, History } from '#core/history';
import type { GamePlugin } from '#web/kit/plugin';
import { Autosave } from './storage/autosave.ts';
import type { Head } from './storage/head.ts';
import { dropUnplayed, listGames, openGame } from './storage/saved-games.ts';

/** The game that a link means: the save it names, else its unfinished game, else a new one. */
export async function followLink(plugin: GamePlugin, query: URLSearchParams): Promise<Autosave> {
  const options = await plugin.parseLink(query);
  const seed = query.get('seed') ?? undefined;
  const fresh = newHistory(plugin, options, seed);
  const saved = await listGames();

  const wanted = JSON.stringify(plugin.game.formatOptions(options));
  const asksNothing = [...query.keys()].every((key) => key === 'game');
  const fits = (head: Head): boolean =>
    asksNothing || (JSON.stringify(head.options) === wanted && head.seed === (seed ?? head.seed));
  const fitting = saved.filter((head) => head.game === plugin.game.id && fits(head));
  const named = fitting.filter(({ id }) => id === query.get('game'));

  for (const { id } of new Set([...named, ...fitting.filter(isResumable)])) {
    const game = await openGame(plugin, id);
    game?.compareWith(saved);
    if (game) return game;
  }
  return keepNewGame(plugin, fresh);
}

/** Someone else's replay may stop anywhere, but it is not a game in progress. */
export function isResumable({ summary, marks }: Head): boolean {
  return !summary.over && !marks.includes('imported');
}

export function newHistory(plugin: GamePlugin, options: unknown, seed = freshSeed()): AnyHistory {
  const history = new History(plugin.game, options, seed);
  if (plugin.isPractice?.(options)) history.marks.add('practice');
  return history;
}

/** Ready to play at once. Storage catches up behind it. */
export function keepNewGame(plugin: GamePlugin, history: AnyHistory): Autosave {
  const game = new Autosave(plugin, history);
  const { id } = game.head;
  void listGames().then((saved) => {
    game.compareWith(saved);
    return dropUnplayed(saved.filter((head) => head.game === plugin.game.id && head.id !== id));
  });
  void game.save();
  return game;
}
