import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { menuText } from '#locales/menu';
import { commonText } from '#locales/page';
import { formatAddress } from './address.ts';
import { Button, ICONS } from './button.tsx';
import { type Closable, Dialog } from './dialog.tsx';
import { warnOf } from './notices.ts';
import type { Host, PageSession } from './plugin.ts';
import { say } from './settings.ts';
import { SettingsDialog } from './settings-dialog.tsx';
import { ShareDialog, type SharedLink } from './share-dialog.tsx';

export interface MenuContent {
  readonly session: PageSession;
  readonly host: Host;
  /** The game's own lines, as buttons with the look `listed`. Pressing one closes the menu. */
  readonly menu?: ComponentChildren;
  /** The game's own links to share, such as its position or its board. */
  readonly links?: readonly SharedLink[];
  /** How to play. */
  readonly help: ComponentChildren;
}

export function PlayMenu(props: MenuContent & Closable): VNode {
  const { session, host, menu, help, onClose } = props;
  const shown = useSignal<'menu' | 'share' | 'help' | 'settings'>('menu');
  const text = { ...say(commonText), ...say(menuText) };
  if (shown.value === 'share') return <ShareDialog {...props} />;
  if (shown.value === 'settings') return <SettingsDialog onClose={onClose} />;
  if (shown.value === 'help') {
    return (
      <Dialog key="help" title={text.help} onClose={onClose}>
        {help}
      </Dialog>
    );
  }
  const opener = (name: 'share' | 'help' | 'settings'): VNode => (
    <Button
      look="listed"
      label={text[name]}
      icon={ICONS[name]}
      onClick={() => (shown.value = name)}
    />
  );
  const replay = formatAddress(`${session.history.game.id}/replay`, { game: session.id.value });
  return (
    <Dialog title={text.menu} onClose={onClose}>
      {menu && (
        <div class="menu" onClick={onClose}>
          {menu}
        </div>
      )}
      <div class="menu">
        <Button
          look="listed"
          label={text.together}
          icon={ICONS.people}
          onClick={() => host.together(session.options).catch(warnOf)}
        />
        {opener('share')}
        <Button look="listed" label={text.replay} icon={ICONS.replay} href={replay} />
        <Button look="listed" label={text.games} icon={ICONS.list} href={formatAddress('games')} />
      </div>
      <div class="menu">
        {opener('help')}
        {opener('settings')}
      </div>
    </Dialog>
  );
}
