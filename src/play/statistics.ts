// The table of statistics, and what deleting a game would cost, worked out from the summaries of saves.
import type { Summary } from './playable.ts';
import { bestScore, isListed, rivalsOf, type SavedGame } from './saved-games.ts';

export interface Statistics {
  readonly game: string;
  readonly kind: string;
  readonly target: number | undefined;
  readonly games: number;
  readonly won: number;
  readonly meanMoves: number;
  /** Of games without a mark, whether won, lost or unfinished. */
  readonly best: number | undefined;
  readonly bestMarked: number | undefined;
}

/** One entry for each game, kind and target. A game with two saves counts once. */
export function statisticsOf(saved: readonly SavedGame[]): Statistics[] {
  const ranked = saved.filter((save) => isListed(save) && !save.summary.unranked);
  const rows = groups(ranked, ({ game, summary }) => `${game} ${summary.target} ${summary.kind}`);
  return rows
    .map((saves): Statistics => {
      const { kind, target } = saves[0].summary;
      const games = groups(saves, ({ identity, id }) => identity ?? id).map(summariesOf);
      const lengths = games.map((lines) => Math.max(...lines.map(({ moves }) => moves)));
      return {
        game: saves[0].game,
        kind,
        target,
        games: games.length,
        won: games.filter((lines) => lines.some(({ won }) => won)).length,
        meanMoves: lengths.reduce((total, moves) => total + moves, 0) / games.length,
        best: bestScore(summariesOf(saves), { kind, marked: false }),
        bestMarked: bestScore(summariesOf(saves), { kind, marked: true }),
      };
    })
    .sort(
      (first, second) =>
        first.game.localeCompare(second.game, 'en') ||
        first.kind.localeCompare(second.kind, 'en') ||
        (second.target ?? 0) - (first.target ?? 0),
    );
}

export interface LostBest {
  /** It is the best with help. */
  readonly marked: boolean;
  readonly score: number;
  /** 0 where no other game has a score. */
  readonly next: number;
}

/** The best scores that deleting a save would lower. */
export function bestsHeldBy(save: SavedGame, saved: readonly SavedGame[]): LostBest[] {
  const rivals = rivalsOf(saved, save.game, save.id);
  return [false, true].flatMap((marked) => {
    const like = { kind: save.summary.kind, marked };
    const score = bestScore([save.summary], like) ?? 0;
    const next = bestScore(rivals, like) ?? 0;
    return score > next ? { marked, score, next } : [];
  });
}

function summariesOf(saved: readonly SavedGame[]): Summary[] {
  return saved.map(({ summary }) => summary);
}

function groups<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const byKey = new Map<string, Item[]>();
  for (const item of items) {
    const group = byKey.get(keyOf(item));
    if (group) group.push(item);
    else byKey.set(keyOf(item), [item]);
  }
  return [...byKey.values()];
}
