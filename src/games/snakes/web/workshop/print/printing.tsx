import { type Signal, useSignal } from '@preact/signals';
import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Course } from '#snakes/rules/house-rules';
import { type PrintOptions, sheetsOf } from './sheets.tsx';

export type Printing = Signal<PrintOptions>;

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;

/** Whenever the page is printed, by our button or the browser's, the sheets take its place. */
export function usePrinting(course: Course): Printing {
  const printing = useSignal<PrintOptions>({
    paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
    inkSaving: false,
    across: 1,
  });
  useLayoutEffect(() => {
    const printout = Object.assign(document.createElement('div'), { className: 'printout' });
    const fill = (): void => {
      const { whole, parts } = sheetsOf(course, printing.peek());
      // Directly, since the browser prints as soon as this returns.
      render([whole, parts], printout);
      document.body.append(printout);
    };
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      render(null, printout);
      printout.remove();
    };
  }, [course]);
  return printing;
}
