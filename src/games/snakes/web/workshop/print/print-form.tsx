import type { VNode } from 'preact';
import { printText } from '#locales/workshop';
import { drawBoard } from '#snakes/drawing/picture';
import type { Course } from '#snakes/rules/house-rules';
import { SNAKES_ICONS } from '#snakes/web/icons';
import { Button } from '#web/kit/button';
import { Choice } from '#web/kit/fields';
import { download } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { say } from '#web/kit/settings';
import { fileName } from '../file-name.ts';
import type { Printing } from './printing.tsx';
import { type PrintOptions, sheetsOf, titled } from './sheets.tsx';

interface PrintFormProps {
  readonly course: Course;
  readonly printing: Printing;
}

export function PrintForm({ course, printing }: PrintFormProps): VNode {
  const text = say(printText);
  const options = printing.value;
  const { whole, parts, columns } = sheetsOf(course, options);
  const change = (changes: Partial<PrintOptions>): void => {
    printing.value = { ...options, ...changes };
  };
  const saveSvg = (): void =>
    download(
      fileName(course.board, '.svg'),
      drawBoard(titled(course.board), options),
      'image/svg+xml',
    );
  return (
    <>
      <div class="print-preview" aria-hidden="true" style={{ '--columns': columns }}>
        <div>{parts.length > 0 ? parts : whole}</div>
      </div>
      <div class="field-row">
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
      <div class="workshop-actions">
        <Button label={text.saveSvg} icon={ICONS.download} onClick={saveSvg} />
        <Button
          look="primary"
          label={text.print({ sheets: parts.length + 1 })}
          icon={SNAKES_ICONS.print}
          onClick={() => print()}
        />
      </div>
    </>
  );
}
