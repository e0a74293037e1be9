// The workshop's dialogs, and the buttons that open them.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { workshopText } from '#locales/workshop';
import type { Analysis } from '#snakes/analysis/result';
import type { BoardPlan } from '#snakes/formats/board-data';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { ICONS } from '#web/kit/icon';
import { say } from '#web/kit/settings';
import { SNAKES_ICONS } from '../icons.ts';
import { Draft } from './draft.ts';
import { PrintForm, usePrinting } from './print/print-form.tsx';
import { BringForm } from './questions/bring-form.tsx';
import { ShareForm } from './share-form.tsx';
import { BoardList, type Deleted } from './sources/board-list.tsx';
import { GenerateForm } from './sources/generate-form.tsx';
import type { Source } from './sources/offer.tsx';
import { ReadForm } from './sources/read-form.tsx';

const ICON_OF = {
  bring: ICONS.help,
  boards: ICONS.list,
  generate: SNAKES_ICONS.wand,
  read: ICONS.upload,
  print: SNAKES_ICONS.print,
  share: ICONS.share,
};

type Name = keyof typeof ICON_OF;

/** The dialog that is open, with what another one handed to it. */
export type Opened = Signal<{ readonly name: Name; readonly source?: Source } | undefined>;

export function DialogButton({
  name,
  opened,
}: {
  readonly name: Name;
  readonly opened: Opened;
}): VNode {
  return (
    <Button
      label={say(workshopText).dialogs[name]}
      icon={ICON_OF[name]}
      look={name === 'print' || name === 'share' ? 'quiet' : 'plain'}
      onClick={() => (opened.value = { name })}
    />
  );
}

interface DialogsProps {
  readonly opened: Opened;
  readonly draft: Draft;
  readonly analysis: Analysis | undefined;
  /** Called with the draft to go on with, and whether questions were just brought to it. */
  readonly onOpen: (draft: Draft, hasNewQuestions?: boolean) => void;
}

export function Dialogs({ opened, draft, analysis, onOpen }: DialogsProps): VNode | undefined {
  const { plan } = draft;
  const printing = usePrinting(plan);
  const deleted = useSignal<readonly Deleted[]>([]);
  if (!opened.value) return undefined;
  const { name, source } = opened.value;
  const open: DialogsProps['onOpen'] = (...next) => {
    opened.value = undefined;
    onOpen(...next);
  };
  const choose = (chosen: BoardPlan): void => open(Draft.take(chosen));
  const change = (changed: BoardPlan): void => {
    draft.change(changed);
    open(draft);
  };
  return (
    <Dialog
      key={name}
      title={say(workshopText).dialogs[name]}
      onClose={() => (opened.value = undefined)}
    >
      {name === 'bring' && (
        <BringForm draft={draft} source={source} onDone={(next) => open(next, true)} />
      )}
      {name === 'boards' && <BoardList deleted={deleted} onOpen={open} />}
      {name === 'generate' && (
        <GenerateForm plan={plan} analysis={analysis} onChange={change} onChoose={choose} />
      )}
      {name === 'read' && (
        <ReadForm
          onChoose={choose}
          onQuestions={(brought) => (opened.value = { name: 'bring', source: brought })}
        />
      )}
      {name === 'print' && <PrintForm draft={draft} printing={printing} />}
      {name === 'share' && <ShareForm plan={plan} />}
    </Dialog>
  );
}
