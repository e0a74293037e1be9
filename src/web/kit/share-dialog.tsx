import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { LONGEST_LINK, packText } from '#core/packed-text';
import { type GameRecord, toRecord } from '#core/record';
import { formatRecords } from '#core/record-file';
import { menuText } from '#locales/menu';
import { formatAddress, fullLink, othersCanReach } from './address.ts';
import { Button, ICONS } from './button.tsx';
import { type Closable, Dialog } from './dialog.tsx';
import { Field } from './fields.tsx';
import { copyText, downloadRecords } from './files.ts';
import { warnOf } from './notices.ts';
import type { Host, PageSession } from './plugin.ts';
import { say } from './settings.ts';

export interface SharedLink {
  readonly label: string;
  readonly makeLink: () => Promise<string>;
  /** What to know before giving it out. */
  readonly caution?: string;
  /** What to do instead, if it is too long to send. */
  readonly tooLong?: string;
}

interface ShareProps extends Closable {
  readonly session: PageSession;
  readonly host: Host;
  readonly links?: readonly SharedLink[];
}

export function ShareDialog({ session, host, links = [], onClose }: ShareProps): VNode {
  const text = say(menuText);
  const { history } = session;
  const linkTo = async (game: GameRecord): Promise<string> => {
    const record = await packText(JSON.stringify(game));
    return fullLink(formatAddress(`${history.game.id}/replay`, { record }));
  };
  // Times take as much room as the moves. A link without them is better than none.
  const linkToReplay = async (): Promise<string> => {
    const record = toRecord(history);
    const whole = await linkTo(record);
    return whole.length > LONGEST_LINK ? linkTo({ ...record, times: undefined }) : whole;
  };
  return (
    <Dialog title={text.share} onClose={onClose}>
      {links.map((link) => (
        <LinkField key={link.label} {...link} />
      ))}
      <LinkField label={text.sameStart} makeLink={() => host.link(history.options, history.seed)} />
      <LinkField label={text.wholeGame} makeLink={linkToReplay} />
      {!othersCanReach(location.href) && <p class="muted small">{text.ownComputer}</p>}
      <Button
        label={text.saveFile}
        icon={ICONS.download}
        onClick={() => downloadRecords(history.game.id, [formatRecords([toRecord(history)])])}
      />
    </Dialog>
  );
}

/** A link to read or copy, made when it is first shown. */
export function LinkField({ label, makeLink, caution, tooLong }: SharedLink): VNode {
  const text = say(menuText);
  const link = useSignal('');
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    makeLink().then((made) => (link.value = made), warnOf);
  }, []);
  if (link.value.length > LONGEST_LINK) {
    return (
      <p class="field">
        <span>{label}</span>
        {tooLong ?? text.tooLong}
      </p>
    );
  }
  return (
    <>
      <div class="field-with-button">
        <Field label={label}>
          <input
            ref={field}
            readOnly
            value={link.value}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <Button
          label={text.copy({ what: label })}
          icon={ICONS.copy}
          iconOnly
          disabled={!link.value}
          onClick={() => copyText(link.value, field.current)}
        />
      </div>
      {caution && <p class="note">{caution}</p>}
    </>
  );
}

/** Hands a link to the device's chat and mail apps, where the browser can. */
export function SendButton({ label, link }: { label: string; link: string }): VNode | null {
  if (!('share' in navigator)) return null;
  // A rejection usually means that the person closed the sheet, and the link stays on screen.
  const send = (): void => void navigator.share({ url: link }).catch(() => undefined);
  return <Button label={label} icon={ICONS.share} onClick={send} />;
}
