import type { VNode } from 'preact';
import { inviteText } from '#locales/rooms';
import { othersCanReach } from '../address.ts';
import { LinkField } from '../menu/share-dialog.tsx';
import { QrCode } from '../qr-code.tsx';
import { say } from '../settings.ts';
import type { RoomProps } from './contract.ts';
import { SendButton } from './send-button.tsx';

/** The three ways into a room: its code, its QR code and its link. */
export function Invitation({ view: { code, locked }, link }: RoomProps): VNode {
  const text = say(inviteText);
  const { host, pathname } = new URL(link);
  return (
    <div class="invitation">
      <div class="invitation-ways">
        <QrCode text={link} label={text.scan} />
        <div>
          <p class="muted">{text.code}</p>
          <p class="room-code" translate={false}>
            {code}
          </p>
          <p class="muted">{text.where({ address: host + pathname.replace(/\/$/, '') })}</p>
        </div>
      </div>
      <LinkField label={text.link} makeLink={async () => link} />
      <SendButton label={text.send} link={link} />
      {locked && <p class="problem">{text.locked}</p>}
      {!othersCanReach(link) && <p class="muted">{text.ownComputer}</p>}
    </div>
  );
}
