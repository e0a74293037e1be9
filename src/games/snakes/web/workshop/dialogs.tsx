import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { workshopText } from '#locales/workshop';
import type { Course } from '#snakes/rules/house-rules';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { ICONS } from '#web/kit/icon';
import { say } from '#web/kit/settings';
import { SNAKES_ICONS } from '../icons.ts';
import type { Revision } from '../kept-boards.ts';
import { Draft } from './draft.ts';
import type { Pace } from './figures/forecast.ts';
import { PrintForm } from './print/print-form.tsx';
import type { Printing } from './print/printing.tsx';
import { ShareForm } from './share-form.tsx';
import { BoardList } from './sources/board-list.tsx';
import { GenerateForm } from './sources/generate-form.tsx';
import { ReadForm } from './sources/read-form.tsx';

const ICON_OF = {
  boards: ICONS.list,
  generate: SNAKES_ICONS.wand,
  read: ICONS.upload,
  print: SNAKES_ICONS.print,
  share: ICONS.share,
};

interface DialogButtonProps {
  readonly name: keyof typeof ICON_OF;
  readonly draft: Draft;
  readonly printing: Printing;
  readonly pace: Signal<Pace>;
  readonly onOpen: (draft: Draft) => void;
}

/** A button, and the dialog that it opens. */
export function DialogButton({ name, draft, printing, pace, onOpen }: DialogButtonProps): VNode {
  const label = say(workshopText).dialogs[name];
  const isOpen = useSignal(false);
  const { course } = draft;
  const open = (chosen: Course, revision?: Revision): void => {
    const next = new Draft(chosen, revision);
    const isBlank = chosen.board.jumps.size + chosen.board.labels.size === 0;
    if (!revision && !isBlank) next.keep();
    isOpen.value = false;
    onOpen(next);
  };
  const isTool = name === 'print' || name === 'share';
  return (
    <>
      <Button
        label={label}
        icon={ICON_OF[name]}
        look={isTool ? 'quiet' : 'plain'}
        onClick={() => (isOpen.value = true)}
      />
      {isOpen.value && (
        <Dialog title={label} onClose={() => (isOpen.value = false)}>
          {name === 'boards' && <BoardList onChoose={open} />}
          {name === 'generate' && <GenerateForm course={course} pace={pace} onChoose={open} />}
          {name === 'read' && <ReadForm onChoose={open} />}
          {name === 'print' && <PrintForm course={course} printing={printing} />}
          {name === 'share' && <ShareForm course={course} />}
        </Dialog>
      )}
    </>
  );
}
