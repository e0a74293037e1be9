import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { phrase } from '#i18n/text';
import { listText } from '#locales/games';
import { commonText } from '#locales/page';
import { describeImport } from '#play/importing';
import { isListed } from '#play/saved-games';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { download, fileName } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { Intake } from '#web/kit/intake/intake';
import { notify, offerUndo, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { loadPlugins } from '../games.ts';
import type { Head } from '../storage/database.ts';
import { readDamaged, replaceDamaged } from '../storage/database.ts';
import { mayBeCleared } from '../storage/persistence.ts';
import { listGames } from '../storage/saved-games.ts';
import { exportEverything, importFile, type ListedGame, listKept } from '../transfer.ts';
import { GameRow } from './game-row.tsx';
import { StatisticsCard } from './statistics-card.tsx';
import './games-list.css';

const GAMES_AT_A_TIME = 20;

interface Contents {
  readonly heads: readonly Head[];
  readonly damaged: readonly unknown[];
  readonly canExport: boolean;
  readonly isAtRisk: boolean;
}

export async function loadGamesPage(): Promise<VNode> {
  const games = await Promise.all(
    (await loadPlugins()).map(async (plugin) => ({ plugin, archive: await plugin.loadArchive() })),
  );
  return <GamesPage games={games} opening={await readContents()} />;
}

async function readContents(): Promise<Contents> {
  // Listing comes first: it sets damaged saves aside, and gives the warning if storage fails.
  const heads = (await listGames()).filter(isListed);
  const damaged = await readDamaged().catch(() => []);
  const canExport = heads.length > 0 || (await listKept()).length > 0;
  return { heads, damaged, canExport, isAtRisk: canExport && (await mayBeCleared()) };
}

function GamesPage({ games, opening }: { games: readonly ListedGame[]; opening: Contents }): VNode {
  const text = say(listText);
  const contents = useSignal(opening);
  const { heads, damaged, canExport, isAtRisk } = contents.value;
  const refresh = async (): Promise<void> => {
    contents.value = await readContents();
  };
  const takeIn = async (input: Uint8Array | string): Promise<void> => {
    const { result, kept } = await importFile(games, input);
    await refresh();
    const counts = { added: result.added.length, known: result.known.length };
    notify((language) =>
      [listText(language).imported(counts), ...describeImport(result, kept, language)].join(' '),
    );
  };
  return (
    <PageFrame title={say(commonText).games} tools={null}>
      <div class="games-page">
        <GameList games={games} heads={heads} onChange={refresh} />
        <div class="stack">
          {games.map((listed) => (
            <StatisticsCard key={listed.plugin.game.id} {...listed} heads={heads} />
          ))}
          <section class="card stack">
            <div>
              <h2>{text.transfer}</h2>
              <p class="muted">{text.accepts}</p>
            </div>
            <Intake onInput={takeIn} />
            {isAtRisk && <p class="muted small">{text.mayBeCleared}</p>}
            <Button
              label={text.exportAll}
              icon={ICONS.download}
              disabled={!canExport}
              onClick={() => exportEverything().catch(warnOf)}
            />
          </section>
          {damaged.length > 0 && <DamagedCard damaged={damaged} onChange={refresh} />}
        </div>
      </div>
    </PageFrame>
  );
}

interface GameListProps {
  readonly games: readonly ListedGame[];
  readonly heads: readonly Head[];
  readonly onChange: () => void;
}

function GameList({ games, heads, onChange }: GameListProps): VNode {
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
            const listed = games.find(({ plugin }) => plugin.game.id === head.game);
            return (
              listed && (
                <GameRow key={head.id} {...listed} head={head} heads={heads} onChange={onChange} />
              )
            );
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
  const discard = async (): Promise<void> => {
    await replaceDamaged([]);
    onChange();
    offerUndo(phrase(listText, 'discarded'), () => replaceDamaged(damaged).then(onChange, warnOf));
  };
  return (
    <section class="card stack">
      <h2>{text.damaged({ count: damaged.length })}</h2>
      <div class="cluster">
        <Button label={text.download} icon={ICONS.download} onClick={save} />
        <Button label={text.discard} icon={ICONS.trash} onClick={() => discard().catch(warnOf)} />
      </div>
    </section>
  );
}
