import type { VNode } from 'preact';
import { commonText, homeText } from '#locales/page';
import { gamesInProgress } from '#play/saved-games';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS, Icon } from '#web/kit/button';
import { APP_NAME, PageFrame } from '#web/kit/page-frame';
import type { GamePlugin } from '#web/kit/plugin';
import { say } from '#web/kit/settings';
import { loadPlugins } from './games.ts';
import type { Head } from './storage/database.ts';
import { listGames } from './storage/saved-games.ts';
import './home.css';

const WITH_OTHERS = [
  ['makeQuiz', 'snakes/quiz', ICONS.help],
  ['joinByCode', 'join', 'M9 4L7 20M17 4l-2 16M4.5 9h16M3.5 15h16'],
  ['together', 'together', ICONS.people],
] as const;

export async function loadHomePage(): Promise<VNode> {
  const [plugins, saved] = await Promise.all([loadPlugins(), listGames()]);
  return <HomePage plugins={plugins} resumable={gamesInProgress(saved)} />;
}

interface HomeProps {
  readonly plugins: readonly GamePlugin[];
  readonly resumable: readonly Head[];
}

function HomePage({ plugins, resumable }: HomeProps): VNode {
  const text = say(homeText);
  return (
    <PageFrame title={APP_NAME}>
      <div class="home halves">
        <p class="home-headline whole status">{text.headline}</p>
        {plugins.map((plugin) => (
          <GameCard
            key={plugin.game.id}
            plugin={plugin}
            latest={resumable.find(({ game }) => game === plugin.game.id)}
          />
        ))}
        <div class="home-together whole">
          {WITH_OTHERS.map(([name, address, icon]) => (
            <Button
              key={name}
              label={say(commonText)[name]}
              icon={icon}
              onClick={() => location.assign(formatAddress(address))}
            />
          ))}
        </div>
        <p class="whole status small muted">{text.promise}</p>
      </div>
    </PageFrame>
  );
}

function GameCard({ plugin, latest }: { plugin: GamePlugin; latest?: Head }): VNode {
  const text = say(homeText);
  const title = say(plugin.title);
  return (
    <section class="game-card card">
      <div class="game-cover" aria-hidden="true">
        <div>
          <plugin.Cover />
        </div>
      </div>
      <h2>{title}</h2>
      <p class="muted">{say(plugin.tagline)}</p>
      <div class="cluster">
        <a class="button primary" href={formatAddress(plugin.game.id)}>
          <Icon path={ICONS.play} />
          {latest ? text.resume : text.play}
          <span class="unseen"> {title}</span>
        </a>
        {plugin.shortcuts().map((shortcut) => (
          <Button key={shortcut.href} {...shortcut} />
        ))}
      </div>
    </section>
  );
}
