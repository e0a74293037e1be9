// Print: the choices for a print pack, and its preview.
import type { VNode } from 'preact';
import { printText } from '#locales/print';
import { drawBoard } from '#snakes/drawing/picture';
import { allQuestions } from '#snakes/rules/board';
import { askedQuestions, shownBoard } from '#snakes/rules/house-rules';
import { SNAKES_ICONS } from '#snakes/web/icons';
import { answersCaution } from '#snakes/web/links';
import { Button, ICONS } from '#web/kit/button';
import { Choice, Toggle } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { say } from '#web/kit/settings';
import { type Draft, fileName } from '../draft.ts';
import { InstructionsField } from '../edit-tab.tsx';
import { PupilsLink } from '../share-form.tsx';
import { type Choices, type Printing, useLayingOut } from './printing.ts';
import { type PrintOptions, titled } from './sheets.tsx';

const MOST_PREVIEWED = 24;
/** What a QR code of 117 modules a side holds. A denser one needs a sharp camera, held close. */
const LONGEST_EASY_LINK = 1273;

export function PrintForm({ draft, printing }: { draft: Draft; printing: Printing }): VNode {
  const text = say(printText);
  const { plan } = draft;
  const { board } = plan.course;
  const { options, choices, noCode, isReady, made } = printing;
  useLayingOut(plan, printing);
  const sheets = made.value?.sheets ?? [];
  const isLaidOut = isReady && made.value?.options === options;
  const change = (changes: Choices): void => {
    choices.value = { ...choices.value, ...changes };
  };
  const toggle = (name: 'answerKey' | 'cutOuts' | 'qrCode', isOn: boolean): VNode => (
    <Toggle label={text[name]} value={isOn} onChange={(on) => change({ [name]: on })} />
  );
  const saveSvg = (): void => {
    const svg = drawBoard(titled(shownBoard(plan.course)), options);
    download(fileName(board, '.svg'), svg, 'image/svg+xml');
  };
  const asked = askedQuestions(plan.course);
  const spare = allQuestions(board).length - asked.length;
  const { link = '' } = options;
  const aboutCode = [
    link && answersCaution(plan.course) && text.codeHasAnswers,
    link.length > LONGEST_EASY_LINK && text.denseCode,
  ].filter(Boolean);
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
      <PupilsLink plan={plan} />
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
        {asked.length > 0 && toggle('answerKey', options.answerKey)}
        {toggle('cutOuts', options.cutOuts)}
        {noCode ? (
          <p class="muted small">{text[noCode]}</p>
        ) : (
          toggle('qrCode', choices.value.qrCode ?? true)
        )}
        {aboutCode.length > 0 && <p class="muted small">{aboutCode.join(' ')}</p>}
      </div>
      <div class="workshop-actions row dialog-foot">
        <Button label={text.saveSvg} icon={ICONS.download} onClick={saveSvg} />
        <Button
          look="primary"
          label={isLaidOut ? text.print({ sheets: sheets.length }) : text.preparing}
          disabled={!isLaidOut}
          icon={SNAKES_ICONS.print}
          onClick={() => print()}
        />
      </div>
    </>
  );
}
