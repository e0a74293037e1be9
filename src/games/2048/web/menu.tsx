// The play page's menu and help, which load when the menu is first opened.
import type { VNode } from 'preact';
import { formatLink } from '#2048/formats/notation';
import { helpText, menuText } from '#locales/2048-menu';
import { formatAddress } from '#web/kit/address';
import { Button, type ButtonProps, ICONS } from '#web/kit/button';
import type { Closable } from '#web/kit/dialog';
import { PlayMenu } from '#web/kit/play-menu';
import { say } from '#web/kit/settings';
import { dailyAddress, ENDGAMES_ADDRESS, GRID_ICON, PROGRESS_ADDRESS } from './link.ts';
import { ReviewButton } from './link-buttons.tsx';
import type { PlayProps2048 } from './types.ts';

const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
const FLAG_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';
const LOCK_ICON = 'M5 11h14v10H5zM8 11V7.5a4 4 0 0 1 8 0V11';
const PROGRESS_ICON = 'M5 20v-5M12 20V10M19 20V4';

interface MenuProps extends PlayProps2048, Closable {
  readonly onSetup: () => void;
  readonly onWatch: () => void;
}

export function Menu({ onSetup, onWatch, ...props }: MenuProps): VNode {
  const text = say(menuText);
  const { session, host } = props;
  const { size, target } = session.options;
  const { board, over } = session.state;
  const game = session.id.value;
  const editor = formatAddress('2048/position', formatLink({ size, target, board }));
  const challenge = formatAddress('2048/challenge', { game });
  const menu = (
    <>
      <Line label={text.setup} icon={GRID_ICON} onClick={onSetup} />
      <Line label={text.daily} icon={CALENDAR_ICON} href={dailyAddress()} />
      <Line label={text.setUp} icon={ICONS.pencil} href={editor} />
      {!over && <Line label={text.watch} icon={ICONS.play} onClick={onWatch} />}
      <ReviewButton look="listed" game={session.canUndo ? game : undefined} />
      <Line label={text.progressMenu} icon={PROGRESS_ICON} href={PROGRESS_ADDRESS} />
      <Line label={text.endgames} icon={LOCK_ICON} href={ENDGAMES_ADDRESS} />
      <Line label={text.challenge} icon={FLAG_ICON} href={challenge} />
    </>
  );
  const links = [{ label: text.position, makeLink: () => host.link({ size, target, board }) }];
  return <PlayMenu {...props} menu={menu} links={links} help={<Help />} />;
}

function Line(props: ButtonProps): VNode {
  return <Button look="listed" {...props} />;
}

function Help(): VNode {
  const { rules, keys, fairness } = say(helpText);
  const actions = [
    [keys.move, keys.moveKeys],
    [keys.undo, 'U'],
    [keys.redo, 'R'],
    [keys.hint, 'I'],
    [keys.watch, 'P'],
  ];
  return (
    <>
      {Object.values(rules).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <table class="table">
        <tbody>
          {actions.map(([action, key]) => (
            <tr key={action}>
              <th scope="row" class="display">
                {action}
              </th>
              <td>{key}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{fairness}</p>
    </>
  );
}
