// Print: the choices for a print pack, its preview, and what the browser prints.
import { type Signal, useSignal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { printText, workshopText } from '#locales/workshop';
import { drawBoard } from '#snakes/drawing/picture';
import type { BoardPlan } from '#snakes/formats/board-data';
import { questionsOf } from '#snakes/rules/board';
import { SNAKES_ICONS } from '#snakes/web/icons';
import { othersCanReach } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { Choice, Toggle } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { warnOf } from '#web/kit/notices';
import { fitsQrCode } from '#web/kit/qr-code';
import { language, say } from '#web/kit/settings';
import { LinkField } from '#web/kit/share-dialog';
import { type Draft, fileName } from '../draft.ts';
import { InstructionsField } from '../edit-tab.tsx';
import { linkToPlay } from '../share-form.tsx';
import { type PrintOptions, sheetsOf, titled } from './sheets.tsx';

const LETTER_REGIONS = /-(US|CA|MX|PH|CL|CO)\b/;
const MOST_PREVIEWED = 24;

/** What the person has chosen. The rest follows from the board. */
type Choices = Partial<Omit<PrintOptions, 'link'>> & { readonly qrCode?: boolean };

export interface Printing {
  readonly options: PrintOptions;
  readonly choices: Signal<Choices>;
  /** Why there can be no QR code. */
  readonly noCode?: 'ownAddress' | 'longLink';
}

/** Whenever the page is printed, by our button or the browser's, the sheets take its place. */
export function usePrinting(plan: BoardPlan): Printing {
  const choices = useSignal<Choices>({});
  const link = useSignal('');
  useLayoutEffect(() => {
    let isCurrent = true;
    linkToPlay(plan).then((made) => isCurrent && (link.value = made), warnOf);
    return () => {
      isCurrent = false;
    };
  }, [plan]);
  const tooLong = fitsQrCode(link.value) ? undefined : 'longLink';
  const noCode = othersCanReach(location.href) ? tooLong : 'ownAddress';
  const options = useMemo(() => {
    const questions = [...questionsOf(plan.course.board).values()];
    const { qrCode = true, ...chosen } = choices.value;
    return {
      paper: LETTER_REGIONS.test(navigator.language) ? 'letter' : 'a4',
      inkSaving: false,
      across: 1,
      answerKey: questions.some(({ answer }) => answer),
      cutOuts: questions.length > 0,
      link: qrCode && !noCode ? link.value : undefined,
      ...chosen,
    } satisfies PrintOptions;
  }, [plan, choices.value, link.value]);
  useLayoutEffect(() => {
    const printout = Object.assign(document.createElement('div'), { className: 'printout' });
    const fill = (): void => {
      // Rendered at once, since the browser prints as soon as this returns.
      render(sheetsOf(plan, options), printout);
      document.body.append(printout);
    };
    addEventListener('beforeprint', fill);
    return () => {
      removeEventListener('beforeprint', fill);
      render(null, printout);
      printout.remove();
    };
  }, [options]);
  return { options, choices, noCode };
}

export function PrintForm({ draft, printing }: { draft: Draft; printing: Printing }): VNode {
  const text = say(printText);
  const { plan } = draft;
  const { board } = plan.course;
  const { options, choices, noCode } = printing;
  const sheets = useMemo(() => sheetsOf(plan, options), [options, language.value]);
  const change = (changes: Choices): void => {
    choices.value = { ...choices.value, ...changes };
  };
  const toggle = (name: 'answerKey' | 'cutOuts' | 'qrCode', isOn: boolean): VNode => (
    <Toggle label={text[name]} value={isOn} onChange={(on) => change({ [name]: on })} />
  );
  const saveSvg = (): void =>
    download(fileName(board, '.svg'), drawBoard(titled(board), options), 'image/svg+xml');
  const spare = board.spareQuestions?.length ?? 0;
  return (
    <>
      <div class="print-preview row sunken" tabIndex={0} role="img" aria-label={text.preview}>
        {sheets.slice(0, MOST_PREVIEWED).map((sheet, index) => (
          <div key={index} class={options.paper} aria-hidden="true">
            {sheet}
          </div>
        ))}
      </div>
      {spare > 0 && <p class="note">{text.spare({ count: spare })}</p>}
      <LinkField label={say(workshopText).linkToPlay} makeLink={() => linkToPlay(plan)} />
      <InstructionsField
        value={plan.instructions}
        onType={(instructions) => draft.change({ instructions }, 'instructions')}
      />
      <div class="field-row print-choices">
        <Choice<PrintOptions['paper']>
          label={text.paper}
          value={options.paper}
          options={[
            ['a4', 'A4'],
            ['letter', 'Letter'],
          ]}
          onChange={(paper) => change({ paper })}
        />
        <Choice
          label={text.ink}
          value={options.inkSaving}
          options={[
            [false, text.colour],
            [true, text.inkSaving],
          ]}
          onChange={(inkSaving) => change({ inkSaving })}
        />
      </div>
      <Choice
        label={text.size}
        value={options.across}
        options={[1, 2, 3, 4].map((across) => [across, across === 1 ? text.onePage : `×${across}`])}
        onChange={(across) => change({ across })}
      />
      <div>
        {questionsOf(board).size > 0 && toggle('answerKey', options.answerKey)}
        {toggle('cutOuts', options.cutOuts)}
        {noCode ? (
          <p class="muted small">{text[noCode]}</p>
        ) : (
          toggle('qrCode', choices.value.qrCode ?? true)
        )}
      </div>
      <div class="workshop-actions row dialog-foot">
        <Button label={text.saveSvg} icon={ICONS.download} onClick={saveSvg} />
        <Button
          look="primary"
          label={text.print({ sheets: sheets.length })}
          icon={SNAKES_ICONS.print}
          onClick={() => print()}
        />
      </div>
    </>
  );
}
