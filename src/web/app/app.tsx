import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { appText, commonText } from '#locales/page';
import { formatAddress } from '#web/kit/address';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { dismiss, explain, type Notice, notices } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import './app.css';

interface Screen {
  /** Tells one showing from the next, so that each is mounted afresh. */
  readonly key: number;
  readonly content: ComponentChildren;
}

/** What is on screen. It is empty while a page loads, so no key can reach the game just left. */
export const screen = signal<Screen>({ key: 0, content: null });

export function show(content: ComponentChildren): Screen {
  const shown = { key: screen.peek().key + 1, content };
  screen.value = shown;
  return shown;
}

export function App(): VNode {
  const { key, content } = screen.value;
  return (
    <>
      <ErrorBoundary key={key}>{content}</ErrorBoundary>
      <NoticeList />
    </>
  );
}

/** If a page throws, its error is shown in its place, so that the screen is never blank. */
function ErrorBoundary({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    // Nothing else tells a screen reader that the page has changed.
    if (document.activeElement === document.body) {
      document.querySelector('main')?.focus({ preventScroll: true });
    }
  }, []);
  return error ? <ErrorPage error={error} /> : children;
}

export function ErrorPage({ error }: { readonly error: unknown }): VNode {
  const text = say(appText);
  return (
    <PageFrame title={text.cannotOpen}>
      <div class="card stack alone wrapped">
        <p role="alert">{say(explain(error))}</p>
        <p class="muted">{text.nothingLost}</p>
        <Button look="primary" label={text.goHome} href={formatAddress('')} />
      </div>
    </PageFrame>
  );
}

function NoticeList(): VNode {
  const list = useRef<HTMLDivElement>(null);
  // Showing a popover anew puts it above any dialog that has opened since.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  });
  return (
    <div ref={list} class="notices" popover="manual" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeBar key={notice} notice={notice} />
      ))}
    </div>
  );
}

function NoticeBar({ notice }: { readonly notice: Notice }): VNode {
  const { text, isWarning, action, toCopy } = notice;
  const close = (): void => dismiss(notice);
  const act = (): void => {
    close();
    action?.run();
  };
  return (
    <div class={isWarning ? 'notice warning' : 'notice'}>
      <p role={isWarning ? 'alert' : undefined}>
        {say(text)}
        {toCopy && <samp tabIndex={0}>{toCopy}</samp>}
      </p>
      {action && <Button label={say(action.label)} look="quiet" onClick={act} />}
      {(isWarning || action) && (
        <IconButton label={say(commonText).dismiss} icon={ICONS.close} onClick={close} />
      )}
    </div>
  );
}
