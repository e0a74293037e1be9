import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { ErrorPage } from './error-page.tsx';
import { NoticeList } from './notice-list.tsx';
import { screen } from './screen.ts';
import './app.css';

export function App(): VNode {
  const { key, content } = screen.value;
  return (
    <>
      <Guarded key={key}>{content}</Guarded>
      <NoticeList />
    </>
  );
}

/** A page that throws gives way to its message, never to a blank screen. */
function Guarded({ children }: { readonly children: ComponentChildren }): ComponentChildren {
  const [error] = useErrorBoundary();
  useLayoutEffect(() => {
    // Nothing else tells a screen reader that the page has changed.
    if (document.activeElement === document.body) {
      document.querySelector('main')?.focus({ preventScroll: true });
    }
  }, []);
  return error ? <ErrorPage error={error} /> : children;
}
