// Keeps the workshop ready to print its board, by our button or the browser's.
import { type Signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { finishInSlices, finishNow } from '#play/long-work';
import type { BoardPlan } from '#snakes/formats/board-data';
import { askedQuestions } from '#snakes/rules/house-rules';
import { rightAnswers } from '#snakes/rules/question';
import { loadFormulas } from '#snakes/web/question-text';
import { othersCanReach } from '#web/kit/address';
import { warnOf } from '#web/kit/notices';
import { fitsQrCode } from '#web/kit/qr-code';
import { language } from '#web/kit/settings';
import { linkToPlay } from '../share-form.tsx';
import { formulasIn } from './entries.ts';
import { type PrintOptions, sheetsOf } from './sheets.tsx';

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;
/** Packing a long quiz into its link at each key would slow the typing. */
const TYPING_PAUSE_MS = 300;

/** What the person has chosen. The rest follows from the board. */
export type Choices = Partial<Omit<PrintOptions, 'link' | 'drawsFormulas'>> & {
  readonly qrCode?: boolean;
};

export interface Printing {
  readonly options: PrintOptions;
  readonly choices: Signal<Choices>;
  /** Why there can be no QR code. */
  readonly noCode?: 'ownAddress' | 'longLink';
  /** The link has been made, and what formulas need has come or has failed to. */
  readonly isReady: boolean;
  /** The last sheets that were laid out, and their options. */
  readonly made: Signal<{ readonly options: PrintOptions; readonly sheets: VNode[] } | undefined>;
}

/** Whenever the page is printed, the sheets take its place. */
export function usePrinting(plan: BoardPlan): Printing {
  const choices = useSignal<Choices>({});
  const made: Printing['made'] = useSignal();
  const isReachable = othersCanReach(location.href);
  const link = useLink(plan, isReachable);
  const formulas = useFormulas(plan);
  const tooLong = link && !fitsQrCode(link) ? 'longLink' : undefined;
  const noCode = isReachable ? tooLong : 'ownAddress';
  const options = useMemo(() => {
    const questions = askedQuestions(plan.course);
    const { qrCode = true, ...chosen } = choices.value;
    return {
      paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
      inkSaving: false,
      across: 1,
      answerKey: questions.some(({ answer, explain }) => answer ?? explain),
      cutOuts: questions.length > 0,
      link: qrCode && !noCode ? link : undefined,
      drawsFormulas: formulas === 'loaded',
      ...chosen,
    } satisfies PrintOptions;
  }, [plan, choices.value, link, formulas, language.value]);
  useLayoutEffect(() => {
    const printout = Object.assign(document.createElement('div'), { className: 'printout' });
    const fill = (): void => {
      // All at once, since the browser prints as soon as this returns.
      const last = made.peek();
      render(
        last?.options === options ? last.sheets : finishNow(sheetsOf(plan, options)),
        printout,
      );
      document.body.append(printout);
    };
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      render(null, printout);
      printout.remove();
    };
  }, [options]);
  const isReady = link !== undefined && formulas !== 'loading';
  usePrintKey(isReady);
  return { options, choices, noCode, isReady, made };
}

/** Lays the sheets out while the page goes on responding. Until it is done, `made` is out of date. */
export function useLayingOut(plan: BoardPlan, { options, isReady, made }: Printing): void {
  useLayoutEffect(() => {
    if (!isReady) return undefined;
    const stopper = new AbortController();
    const { signal } = stopper;
    finishInSlices(sheetsOf(plan, options), { signal }).then(
      (sheets) => (made.value = { options, sheets }),
      (error) => signal.aborted || warnOf(error),
    );
    return () => stopper.abort();
  }, [options, isReady]);
}

/** Undefined until the link to this very board has been made, and empty if there is none. */
function useLink(plan: BoardPlan, isWanted: boolean): string | undefined {
  const { course, pace } = plan;
  const last = useSignal<{ readonly plan: BoardPlan; readonly link: string }>();
  useLayoutEffect(() => {
    if (!isWanted) return undefined;
    let isCurrent = true;
    const make = async (): Promise<void> => {
      const link = await linkToPlay(plan).catch(warnOf);
      if (isCurrent) last.value = { plan, link: link ?? '' };
    };
    const timer = setTimeout(make, last.peek() ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [course, pace]);
  if (!isWanted) return '';
  const linked = last.value?.plan;
  return linked?.course === course && linked.pace === pace ? last.value?.link : undefined;
}

/** The browser's own menu prints without waiting, so what formulas need is fetched beforehand. */
function useFormulas(plan: BoardPlan): 'none' | 'loading' | 'loaded' | 'failed' {
  const state = useSignal<'loading' | 'loaded' | 'failed'>('loading');
  const isNeeded = useMemo(() => textsOf(plan).some((text) => formulasIn(text).length > 0), [plan]);
  useLayoutEffect(() => {
    if (!isNeeded) return;
    loadFormulasAndFonts().then(
      () => (state.value = 'loaded'),
      () => (state.value = 'failed'),
    );
  }, [isNeeded]);
  return isNeeded ? state.value : 'none';
}

function textsOf({ course, instructions = '' }: BoardPlan): string[] {
  const texts = askedQuestions(course).flatMap((question) => [
    question.ask,
    question.explain ?? '',
    ...(question.choices ?? rightAnswers(question)),
  ]);
  return [instructions, ...course.board.labels.values(), ...texts];
}

/** A font is otherwise fetched only when it is first shown, and would print as blank paper. */
async function loadFormulasAndFonts(): Promise<void> {
  await loadFormulas();
  const fonts = [...document.fonts].filter(({ family }) => family.includes('KaTeX'));
  await Promise.all(fonts.map((font) => font.load()));
}

/** Ctrl+P, if it comes too soon, waits. */
function usePrintKey(isReady: boolean): void {
  const isWaiting = useRef(false);
  useLayoutEffect(() => {
    if (isReady) return undefined;
    const wait = (event: KeyboardEvent): void => {
      if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      isWaiting.current = true;
    };
    addEventListener('keydown', wait, true);
    return () => removeEventListener('keydown', wait, true);
  }, [isReady]);
  useEffect(() => {
    if (!isReady || !isWaiting.current) return;
    isWaiting.current = false;
    print();
  }, [isReady]);
}
