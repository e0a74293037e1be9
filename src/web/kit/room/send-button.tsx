import type { VNode } from 'preact';
import { Button } from '../button.tsx';
import { ICONS } from '../icon.tsx';

/** Hands a link to the device's chat and mail apps, where the browser can. */
export function SendButton({ label, link }: { label: string; link: string }): VNode | null {
  if (!('share' in navigator)) return null;
  // A rejection usually means that the person closed the sheet, and the link stays on screen.
  const send = (): void => void navigator.share({ url: link }).catch(() => undefined);
  return <Button label={label} icon={ICONS.share} onClick={send} />;
}
