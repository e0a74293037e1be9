import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import type { ForeignFormat } from '#core/game-file';
import { loadRecord } from '#core/record';
import { phrase } from '#i18n/text';
import { listText } from '#locales/games';
import { commonText } from '#locales/page';
import { isFromRoom } from '#play/saved-games';
import { bestsHeldBy } from '#play/statistics';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { type Closable, Dialog } from '#web/kit/dialog';
import { download, fileName } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { offerUndo, warnOf } from '#web/kit/notices';
import { language, say } from '#web/kit/settings';
import type { Head } from '../storage/database.ts';
import { deleteGame, gameStore, readRecord } from '../storage/saved-games.ts';
import { exportGames, type ListedGame, loadNamedGame } from '../transfer.ts';

const MORE_ICON = 'M11.5 5h1v1h-1zM11.5 11.5h1v1h-1zM11.5 18h1v1h-1z';

interface RowProps extends ListedGame {
  readonly head: Head;
  /** The whole list. */
  readonly heads: readonly Head[];
  readonly onChange: () => void;
}

export function GameRow(props: RowProps): VNode {
  const { archive, head } = props;
  const { id, game, summary, marks, updated } = head;
  const text = say(listText);
  const isMenuOpen = useSignal(false);
  const { title, detail } = archive.describe(summary);
  const date = new Date(updated).toLocaleDateString(language.value, { dateStyle: 'medium' });
  return (
    <li>
      <a class="game-link" href={formatAddress(game, { game: id })}>
        <div class="thumbnail" aria-hidden="true">
          <Optional>
            <archive.Thumbnail summary={summary} />
          </Optional>
        </div>
        <div>
          <h3>{title}</h3>
          <p>{detail}</p>
          <p class="cluster muted">
            {date}
            {summary.won && <span class="badge won">{text.won}</span>}
            {isFromRoom(head) && <span class="badge">{text.together}</span>}
            {!summary.over && !isFromRoom(head) && (
              <span class="badge unfinished">{text.unfinished}</span>
            )}
            {marks.map((mark) => (
              <span key={mark} class="badge">
                {say(commonText).marks[mark]}
              </span>
            ))}
          </p>
        </div>
      </a>
      <div class="row-actions">
        {archive.Actions && <archive.Actions id={id} summary={summary} />}
        <Button
          label={say(commonText).replay}
          icon={ICONS.replay}
          iconOnly
          look="quiet"
          href={formatAddress(`${game}/replay`, { game: id })}
        />
        <Button
          label={text.more}
          icon={MORE_ICON}
          iconOnly
          look="quiet"
          onClick={() => (isMenuOpen.value = true)}
        />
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
    const record = await readRecord(head.id);
    await deleteGame(head);
    onChange();
    if (!record) return;
    const restore = async (): Promise<string> =>
      gameStore.write(plugin, loadRecord(plugin.game, record));
    offerUndo(phrase(listText, 'deleted'), () => restore().then(onChange, warnOf));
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
