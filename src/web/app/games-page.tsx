// Your games: the list of saves with their statistics, and import and export.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import type { ForeignFormat } from '#core/game-file';
import { type Localized, phrase } from '#i18n/text';
import { listText } from '#locales/games';
import { commonText } from '#locales/page';
import { isFromRoom, isListed } from '#play/saved-games';
import { bestsHeldBy, type Statistics, statisticsOf } from '#play/statistics';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { download, fileName } from '#web/kit/files';
import { offerUndo, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { formatNumber, language, say } from '#web/kit/settings';
import { mayBeCleared } from '#web/kit/storage';
import { catchUpWithRooms, loadPlugins } from './games.ts';
import { discardDamaged, type Head, readDamaged } from './storage/database.ts';
import { listGames } from './storage/saved-games.ts';
import { deleteGame, exportGames, type ListedGame, listItems, loadNamedGame } from './transfer.ts';
import { TransferCard } from './transfer-card.tsx';
import './games-list.css';

const GAMES_AT_A_TIME = 20;
const MORE_ICON = 'M11.5 5h1v1h-1zM11.5 11.5h1v1h-1zM11.5 18h1v1h-1z';

type Column = Exclude<keyof Statistics, 'game' | 'kind' | 'target'>;

const WITH_SCORES: readonly Column[] = ['games', 'won', 'best', 'bestMarked'];
const WITHOUT_SCORES: readonly Column[] = ['games', 'won', 'meanMoves'];

interface Contents {
  readonly heads: readonly Head[];
  readonly damaged: readonly unknown[];
  readonly canExport: boolean;
  readonly isAtRisk: boolean;
  readonly hasReports: boolean;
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
  const items = await listItems();
  const canExport = heads.length > 0 || items.length > 0;
  const hasReports = items.some(({ kind }) => kind === 'report');
  return { heads, damaged, canExport, hasReports, isAtRisk: canExport && (await mayBeCleared()) };
}

function GamesPage({ games, opening }: { games: readonly ListedGame[]; opening: Contents }): VNode {
  const contents = useSignal(opening);
  const { heads, damaged } = contents.value;
  const refresh = async (): Promise<void> => {
    contents.value = await readContents();
  };
  useEffect(
    () => void catchUpWithRooms().then((hasVisited) => (hasVisited ? refresh() : undefined)),
    [],
  );
  return (
    <PageFrame title={say(commonText).games} tools={null}>
      <div class="games-page stack">
        <GameList games={games} heads={heads} onChange={refresh} />
        <div class="stack">
          {contents.value.hasReports && (
            <Button label={say(listText).reports} href={formatAddress('snakes/quiz')} />
          )}
          {games.map((listed) => (
            <StatisticsCard key={listed.plugin.game.id} {...listed} heads={heads} />
          ))}
          <TransferCard {...contents.value} games={games} onChange={refresh} />
          {damaged.length > 0 && <DamagedCard damaged={damaged} onChange={refresh} />}
        </div>
      </div>
    </PageFrame>
  );
}

interface GameListProps {
  readonly games: readonly ListedGame[];
  readonly heads: readonly Head[];
  readonly onChange: () => Promise<void>;
}

function GameList({ games, heads, onChange }: GameListProps): VNode {
  const text = say(listText);
  const most = useSignal(GAMES_AT_A_TIME);
  return (
    <section class="card stack gap-2">
      <h2 class="large">{text.games}</h2>
      {heads.length === 0 ? (
        <>
          <p class="muted small">{text.none}</p>
          <Button look="primary" label={text.chooseGame} href={formatAddress('')} />
        </>
      ) : (
        <ul class="divided">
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

interface RowProps extends ListedGame, Omit<GameListProps, 'games'> {
  readonly head: Head;
}

function GameRow(props: RowProps): VNode {
  const { archive, head } = props;
  const { id, game, summary, marks, updated } = head;
  const text = say(listText);
  const isMenuOpen = useSignal(false);
  const { title, detail } = archive.describe(summary);
  const date = new Date(updated).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <li class="game-row cluster gap-0">
      <a class="game-link row gap-3 wrapped" href={formatAddress(game, { game: id })}>
        <div class="board-box" aria-hidden="true">
          <Optional>
            <archive.Thumbnail summary={summary} />
          </Optional>
        </div>
        <div class="grow">
          <h3>{title}</h3>
          <p class="small">{detail}</p>
          <p class="cluster gap-1 tiny muted">
            {date}
            {summary.won && <span class="badge won">{text.won}</span>}
            {isFromRoom(head) && <span class="badge">{text.together}</span>}
            {!summary.over && <span class="badge unfinished">{text.unfinished}</span>}
            {marks.map((mark) => (
              <span key={mark} class="badge">
                {say(commonText).marks[mark]}
              </span>
            ))}
          </p>
        </div>
      </a>
      <div class="row-actions row gap-0">
        {archive.Actions && <archive.Actions id={id} summary={summary} />}
        <IconButton
          label={say(commonText).replay}
          icon={ICONS.replay}
          href={formatAddress(`${game}/replay`, { game: id })}
        />
        <IconButton label={text.more} icon={MORE_ICON} onClick={() => (isMenuOpen.value = true)} />
      </div>
      {isMenuOpen.value && <RowMenu {...props} onClose={() => (isMenuOpen.value = false)} />}
    </li>
  );
}

/** A picture that can't be drawn must not take the whole list with it. */
function Optional({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  return error ? null : children;
}

function RowMenu({ plugin, archive, head, heads, onChange, onClose }: RowProps & Closable): VNode {
  const text = say(listText);
  const { foreign } = archive;
  const isConfirming = useSignal(false);
  const exportAs = async (format: ForeignFormat): Promise<void> => {
    const history = await loadNamedGame(plugin, new URLSearchParams({ game: head.id }));
    download(fileName(head.game, format.extension), format.encode(history));
  };
  const remove = async (): Promise<void> => {
    const news = phrase(listText, 'deleted', archive.describe(head.summary));
    offerToRestore(news, await deleteGame(plugin, head), onChange);
    await onChange();
  };
  const exporter = (label: string, run: () => Promise<void>): VNode => (
    <Button
      look="listed"
      label={label}
      icon={ICONS.download}
      onClick={() => run().catch(warnOf).finally(onClose)}
    />
  );
  if (isConfirming.value) {
    return (
      <Dialog key="confirm" title={text.confirm} onClose={onClose}>
        {bestsHeldBy(head, heads).map((best) => (
          <p key={best.marked}>{text.holdsBest({ ...best })}</p>
        ))}
        <Button look="primary" label={text.keep} onClick={onClose} />
        <Button label={text.remove} icon={ICONS.trash} onClick={() => remove().catch(warnOf)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={archive.describe(head.summary).title} onClose={onClose}>
      <div class="menu">
        {exporter(text.exportRecord, () => exportGames([head]))}
        {foreign && exporter(text.exportAs({ format: foreign.name }), () => exportAs(foreign))}
        <Button
          look="listed"
          label={text.remove}
          icon={ICONS.trash}
          onClick={() => (isConfirming.value = true)}
        />
      </div>
    </Dialog>
  );
}

/** Offers to undo a deletion. If storage refuses to take it back, the offer is made again, since nothing else holds a copy. */
function offerToRestore(
  news: Localized,
  restore: () => Promise<void>,
  onChange: () => Promise<void>,
): void {
  offerUndo(news, () =>
    restore().then(onChange, (error) => {
      warnOf(error);
      offerToRestore(news, restore, onChange);
    }),
  );
}

interface StatisticsProps extends ListedGame {
  readonly heads: readonly Head[];
}

function StatisticsCard({ plugin, archive, heads }: StatisticsProps): VNode | null {
  const { columns: headings } = say(listText);
  const own = heads.filter((head) => head.game === plugin.game.id);
  const summaries = own.map(({ summary }) => summary);
  const rows = statisticsOf(own);
  if (rows.length === 0) return null;
  const nameOf = ({ kind, target }: Statistics): string | undefined => {
    const summary = summaries.find((each) => each.kind === kind && each.target === target);
    return summary && archive.kindName(summary);
  };
  const columns = summaries.some(({ score }) => score !== undefined) ? WITH_SCORES : WITHOUT_SCORES;
  return (
    <section class="card stack gap-1">
      <h2 class="large">{say(plugin.title)}</h2>
      <table class="table">
        <thead>
          <tr>
            {['kind' as const, ...columns].map((column) => (
              <th key={column} scope="col">
                {headings[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody class="display">
          {rows.map((row) => (
            <tr key={`${row.kind} ${row.target}`}>
              <th scope="row" class="wrapped">
                {nameOf(row)}
              </th>
              {columns.map((column) => (
                <td key={column}>{formatFigure(row[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function formatFigure(figure: number | undefined): string {
  return figure === undefined ? '–' : formatNumber(Math.round(figure));
}

function DamagedCard(props: { damaged: readonly unknown[]; onChange: () => Promise<void> }): VNode {
  const { damaged, onChange } = props;
  const text = say(listText);
  const save = (): void => download(fileName('damaged', '.json'), JSON.stringify(damaged, null, 2));
  const discard = async (): Promise<void> => {
    offerToRestore(phrase(listText, 'discarded'), await discardDamaged(), onChange);
    await onChange();
  };
  return (
    <section class="card stack">
      <h2 class="large">{text.damaged({ count: damaged.length })}</h2>
      <div class="cluster">
        <Button label={text.download} icon={ICONS.download} onClick={save} />
        <Button label={text.discard} icon={ICONS.trash} onClick={() => discard().catch(warnOf)} />
      </div>
    </section>
  );
}
