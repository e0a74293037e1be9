// How far the player's games got, and which way that is going.
import type { VNode } from 'preact';
import { RECENT_GAMES, type Results, tileRates, trendOf } from '#2048/progress/results';
import { describeTrend } from '#2048/progress/sentences';
import { tileColour, tileFace } from '#2048/web/board/tile-face';
import { reviewAddress } from '#2048/web/link';
import { overviewText, progressText, trendText } from '#locales/progress';
import { formatNumber, language, say } from '#web/kit/settings';

export function formatDay(time: number): string {
  return new Date(time).toLocaleDateString(language.value, { day: 'numeric', month: 'short' });
}

export function TilesCard({ results: { games } }: { readonly results: Results }): VNode {
  const text = say(progressText);
  return (
    <section class="card">
      <h2>{text.tiles}</h2>
      <dl class="tile-rates">
        {tileRates(games).map(({ tile, games: reached, helped }) => (
          <div key={tile} class={tileColour(tile)}>
            <dt>{tileFace(tile).text}</dt>
            <dd class="rate" aria-hidden="true">
              <i style={{ '--share': (reached - helped) / games.length }} />
              <i class="helped" style={{ '--share': helped / games.length }} />
            </dd>
            <dd>
              {text.rate({ reached, games: games.length })}
              {helped > 0 && <small> {text.helped({ helped })}</small>}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A column for each game: as tall as its score, in the colour of its largest tile. */
export function TrendCard({ results }: { readonly results: Results }): VNode {
  const text = say(overviewText);
  const games = results.games.slice(-RECENT_GAMES);
  const highest = Math.max(1, ...games.map(({ score }) => score));
  return (
    <section class="card">
      <h2>{say(trendText).title}</h2>
      <figure class="trend">
        <span class="scale">{formatNumber(highest)}</span>
        <div>
          {games.map(({ id, score, tile, updated, helped }) => {
            const name = text.gameOf({ date: formatDay(updated), score, tile });
            return (
              <a key={id} href={reviewAddress(id)} aria-label={name} title={name}>
                <i
                  class={`${tileColour(tile)}${helped ? ' helped' : ''}`}
                  style={{ '--share': score / highest }}
                />
              </a>
            );
          })}
        </div>
        <figcaption>
          {text.scores({ games: games.length })}{' '}
          {games.some(({ helped }) => helped) && text.striped}
        </figcaption>
      </figure>
      <p>{describeTrend(trendOf(results.games), results, language.value)}</p>
    </section>
  );
}
