import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SnakesHost } from '../contract.ts';
import { Draft } from './draft.ts';
import { Workshop } from './workshop.tsx';

interface PageProps {
  readonly query: URLSearchParams;
  readonly host: SnakesHost;
}

export function Page({ query, host }: PageProps): VNode | undefined {
  const draft = useSignal<Draft>();
  const failure = useSignal<Error>();
  useLayoutEffect(() => {
    Draft.open(query).then(
      (opened) => (draft.value = opened),
      (error) => (failure.value = error),
    );
  }, []);
  // The shell shows what a page throws.
  if (failure.value) throw failure.value;
  return (
    draft.value && (
      <Workshop draft={draft.value} host={host} onOpen={(next) => (draft.value = next)} />
    )
  );
}
