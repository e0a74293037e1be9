import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { listText } from '#locales/games';
import { commonText } from '#locales/page';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { Intake } from '#web/kit/intake/intake';
import { notify, warnOf } from '#web/kit/notices';
import { download } from '#web/kit/outbox';
import { PageFrame } from '#web/kit/page-frame';
import { fileName } from '#web/kit/record-download';
import { say } from '#web/kit/settings';
import { loadPlugins } from '../games.ts';
import { clearDamaged, readDamaged } from '../storage/database.ts';
import type { Head } from '../storage/head.ts';
import { listGames } from '../storage/saved-games.ts';
import { GameRow } from './game-row.tsx';
import { StatisticsCard } from './statistics-card.tsx';
import { exportGames, importGames, type Shelf } from './transfer.ts';
import './games-list.css';

const GAMES_AT_A_TIME = 20;

interface Contents {
  readonly heads: readonly Head[];
  readonly damaged: readonly unknown[];
}

export async function loadGamesPage(): Promise<VNode> {
  const shelves = await Promise.all(
    (await loadPlugins()).map(async (plugin) => ({ plugin, archive: await plugin.loadArchive() })),
  );
  return <GamesPage shelves={shelves} opening={await readContents()} />;
}

async function readContents(): Promise<Contents> {
  // Listing comes first: it sets damaged saves aside, and gives the warning if storage fails.
  return { heads: await listGames(), damaged: await readDamaged().catch(() => []) };
}

function GamesPage({ shelves, opening }: { shelves: readonly Shelf[]; opening: Contents }): VNode {
  const text = say(listText);
  const contents = useSignal(opening);
  const { heads, damaged } = contents.value;
  const refresh = async (): Promise<void> => {
    contents.value = await readContents();
  };
  const takeIn = async (input: Uint8Array | string): Promise<void> => {
    const { added, known } = await importGames(shelves, input);
    await refresh();
    notify((language) => listText(language).imported({ added, known }));
  };
  return (
    <PageFrame title={say(commonText).games} tools={null}>
      <div class="games-page">
        <GameList shelves={shelves} heads={heads} onChange={refresh} />
        <div class="stack">
          {shelves.map((shelf) => (
            <StatisticsCard key={shelf.plugin.game.id} {...shelf} heads={heads} />
          ))}
          <section class="card stack">
            <div>
              <h2>{text.transfer}</h2>
              <p class="muted">{text.accepts}</p>
            </div>
            <Intake onInput={takeIn} />
            <Button
              label={text.exportAll}
              icon={ICONS.download}
              disabled={heads.length === 0}
              onClick={() => listGames().then(exportGames).catch(warnOf)}
            />
          </section>
          {damaged.length > 0 && <DamagedCard damaged={damaged} onChange={refresh} />}
        </div>
      </div>
    </PageFrame>
  );
}

interface GameListProps {
  readonly shelves: readonly Shelf[];
  readonly heads: readonly Head[];
  readonly onChange: () => void;
}

function GameList({ shelves, heads, onChange }: GameListProps): VNode {
  const text = say(listText);
  const most = useSignal(GAMES_AT_A_TIME);
  return (
    <section class="card stack game-list">
      <h2>{text.games}</h2>
      {heads.length === 0 ? (
        <>
          <p class="muted">{text.none}</p>
          <Button look="primary" label={text.chooseGame} href={formatAddress('')} />
        </>
      ) : (
        <ul>
          {heads.slice(0, most.value).map((head) => {
            const shelf = shelves.find(({ plugin }) => plugin.game.id === head.game);
            return shelf && <GameRow key={head.id} {...shelf} head={head} onChange={onChange} />;
          })}
        </ul>
      )}
      {heads.length > most.value && (
        <Button label={text.showMore} onClick={() => (most.value += GAMES_AT_A_TIME)} />
      )}
    </section>
  );
}

function DamagedCard(props: { damaged: readonly unknown[]; onChange: () => void }): VNode {
  const { damaged, onChange } = props;
  const text = say(listText);
  const save = (): void => download(fileName('damaged', '.json'), JSON.stringify(damaged, null, 2));
  return (
    <section class="card stack">
      <h2>{text.damaged({ count: damaged.length })}</h2>
      <div class="cluster">
        <Button label={text.download} icon={ICONS.download} onClick={save} />
        <Button
          label={text.discard}
          icon={ICONS.trash}
          onClick={() => clearDamaged().then(onChange, warnOf)}
        />
      </div>
    </section>
  );
}
