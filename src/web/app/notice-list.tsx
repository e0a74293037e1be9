import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commonText } from '#locales/page';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { dismiss, notices } from '#web/kit/notices';
import { say } from '#web/kit/settings';

export function NoticeList(): VNode {
  const list = useRef<HTMLDivElement>(null);
  // Showing a popover anew puts it above any dialog that has opened since.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  });
  return (
    <div ref={list} class="notices" popover="manual" aria-live="polite">
      {notices.value.map((notice) => (
        <div key={notice} class={notice.isWarning ? 'notice warning' : 'notice'}>
          <p role={notice.isWarning ? 'alert' : undefined}>{say(notice.text)}</p>
          {notice.isWarning && (
            <Button
              label={say(commonText).dismiss}
              icon={ICONS.close}
              iconOnly
              look="quiet"
              onClick={() => dismiss(notice)}
            />
          )}
        </div>
      ))}
    </div>
  );
}
