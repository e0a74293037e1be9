// The workshop: the board, the tabs beside it, and the dialogs that its buttons open.
import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LIMITS } from '#core/input';
import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-page';
import { workshopText } from '#locales/workshop';
import type { Analysis } from '#snakes/analysis/result';
import type { BoardPlan } from '#snakes/formats/board-data';
import { checkOptions } from '#snakes/rules/play';
import { parseAddress, replaceAddress } from '#web/kit/address';
import { UndoRedo } from '#web/kit/board-screen';
import { Button, ICONS } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { Choice, Problem } from '#web/kit/fields';
import { letterOf, useKeys } from '#web/kit/keys';
import { notify, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Status } from '#web/kit/status';
import { boardName } from '../board/words.tsx';
import type { SnakesHost } from '../contract.ts';
import { SNAKES_ICONS } from '../icons.tsx';
import { readSavedBoards } from '../saved-boards.ts';
import { RulesForm } from '../setup/rules-form.tsx';
import { AnalysisTab, HeatLegend, heatMapOf } from './analysis-tab.tsx';
import { BoardList, type Deleted } from './board-list.tsx';
import { Draft } from './draft.ts';
import { EditTab, LabelField } from './edit-tab.tsx';
import { useEditing } from './editing.ts';
import { Editor } from './editor.tsx';
import { playersOf, Summary, useForecast } from './forecast.tsx';
import { GenerateForm } from './generate-form.tsx';
import { ImportForm } from './import-form.tsx';
import { PrintForm, usePrinting } from './print/print-form.tsx';
import { QuestionsForm } from './questions-form.tsx';
import { QuestionsTab } from './questions-tab.tsx';
import type { Source } from './reading.tsx';
import { addressToEdit, ShareForm } from './share-form.tsx';
import './workshop.css';

const TABS = ['edit', 'questions', 'rules', 'figures'] as const;
/** Safari lets a page change its address only a hundred times in a few seconds. */
const TYPING_PAUSE_MS = 300;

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

interface WorkshopProps {
  readonly draft: Draft;
  readonly host: SnakesHost;
  readonly onOpen: (draft: Draft) => void;
}

function Workshop({ draft, host, onOpen }: WorkshopProps): VNode {
  const text = say(workshopText);
  const { plan, course } = draft;
  const tab = useSignal<(typeof TABS)[number]>('edit');
  const showsHeat = useSignal(true);
  const opened: Opened = useSignal();
  const editing = useEditing(draft);
  const forecast = useForecast(plan, draft.previous);
  const heated = tab.value === 'figures' && showsHeat.value ? forecast.analysis : undefined;
  const heat = useMemo(() => heated && heatMapOf(heated), [heated]);
  const isPhone = useIsPhone();
  useAddress(draft);
  useSingleTaps();

  const step = (way: 'undo' | 'redo'): void => {
    if (!(way === 'undo' ? draft.canUndo : draft.canRedo)) return;
    draft[way]();
    editing.refusal.value = undefined;
    editing.announcer.announce(() => say(workshopText)[way === 'undo' ? 'undone' : 'redone']);
  };
  useKeys((event) => {
    const letter = letterOf(event);
    if (letter === 'u' || letter === 'r') step(letter === 'u' ? 'undo' : 'redo');
    return letter === 'u' || letter === 'r';
  });
  const open = (next: Draft, hasNewQuestions = false): void => {
    if (hasNewQuestions) tab.value = 'questions';
    editing.refusal.value = undefined;
    onOpen(next);
  };
  const play = (): void => host.start(checkOptions({ ...course, players: playersOf(plan.pace) }));
  const showLabel = (): void =>
    document.querySelector('.label-field')?.scrollIntoView({ block: 'nearest' });

  const refusal = editing.refusal.value;
  return (
    <PageFrame
      title={say(playText).workshop}
      tools={[
        <DialogButton key="print" name="print" opened={opened} />,
        <DialogButton key="share" name="share" opened={opened} />,
      ]}
    >
      <div class="workshop stack gap-3">
        <div class="workshop-sources row filled">
          <DialogButton name="bring" opened={opened} />
          <DialogButton name="boards" opened={opened} />
          <DialogButton name="generate" opened={opened} />
          <DialogButton name="read" opened={opened} />
          <Button label={text.duplicate} icon={ICONS.copy} onClick={() => open(duplicate(draft))} />
        </div>
        <div class="workshop-board">
          <Editor
            editing={editing}
            palette={heat?.palette}
            remark={heat?.remark}
            onTap={showLabel}
          />
          <div class="workshop-status centered muted small">
            {refusal && !refusal.inForm && <Problem text={refusal.reason} />}
            {heat && <HeatLegend heat={heat} square={editing.selected} />}
            <Status
              announcer={editing.announcer}
              unseen={Boolean(heat ?? (refusal && !refusal.inForm))}
            />
          </div>
          {isPhone && <LabelField editing={editing} />}
        </div>
        <div class={`workshop-side stack gap-3 for-${tab.value}`}>
          <div class="workshop-actions row">
            <UndoRedo session={draft} onUndo={() => step('undo')} onRedo={() => step('redo')} />
            <Button look="primary" label={text.play} icon={ICONS.play} onClick={play} />
          </div>
          <Summary forecast={forecast} />
          <div class="card stack workshop-tabs">
            <Choice
              label={text.show}
              value={tab.value}
              options={TABS.map((name) => [name, text.tabs[name]])}
              onChange={(name) => (tab.value = name)}
            />
            {tab.value === 'edit' && <EditTab editing={editing} hasLabel={!isPhone} />}
            {tab.value === 'questions' && (
              <QuestionsTab editing={editing} hasSuggestion={!isPhone} />
            )}
            {tab.value === 'rules' && (
              <RulesForm
                course={course}
                onChange={(changed) => draft.change({ course: changed })}
              />
            )}
            {tab.value === 'figures' && (
              <AnalysisTab draft={draft} forecast={forecast} showsHeat={showsHeat} />
            )}
          </div>
        </div>
      </div>
      <Dialogs opened={opened} draft={draft} analysis={forecast.analysis} onOpen={open} />
    </PageFrame>
  );
}

/** Saves the board, and a copy of it under a title that no other saved board has. */
function duplicate(draft: Draft): Draft {
  const { board, rules } = draft.course;
  const titles = new Set(readSavedBoards().boards.map(({ course }) => course.board.title));
  const name = boardName(board)
    .replace(/ \(\d+\)$/, '')
    .slice(0, LIMITS.titleLength - 10);
  let number = 2;
  while (titles.has(`${name} (${number})`) || board.title === `${name} (${number})`) number++;
  const title = `${name} (${number})`;
  if (!draft.savedId) draft.save();
  const copy = new Draft({ ...draft.plan, course: { board: { ...board, title }, rules } });
  copy.save();
  notify(phrase(workshopText, 'duplicated', { title }));
  return copy;
}

/** On a phone the tabs begin below the fold, so a square's label is typed just under the board. */
function useIsPhone(): boolean {
  const media = useMemo(() => matchMedia('(width < 620px)'), []);
  const matches = useSignal(media.matches);
  useLayoutEffect(() => {
    const follow = (): void => void (matches.value = media.matches);
    media.addEventListener('change', follow);
    return () => media.removeEventListener('change', follow);
  }, []);
  return matches.value;
}

/** The address holds the whole board, so a reload loses nothing even where storage is blocked. */
function useAddress(draft: Draft): void {
  useLayoutEffect(() => {
    let isCurrent = true;
    const { hash } = location;
    const write = async (): Promise<void> => {
      const address = await addressToEdit(draft.plan, draft.savedId);
      if (isCurrent && location.hash === hash) replaceAddress(address);
    };
    // If the address already names the saved board, a reload finds the latest edit, so there is no
    // hurry.
    const canWait = parseAddress(hash).query.get('kept') === draft.savedId;
    const timer = setTimeout(() => write().catch(warnOf), canWait ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, draft.plan]);
}

const ICON_OF = {
  bring: ICONS.help,
  boards: ICONS.list,
  generate: SNAKES_ICONS.wand,
  read: ICONS.upload,
  print: SNAKES_ICONS.print,
  share: ICONS.share,
};

type Name = keyof typeof ICON_OF;

/** The dialog that is open, with the file that another dialog passed on to it. */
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
  const choose = (chosen: BoardPlan): void => open(Draft.ofSaved(chosen));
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
        <QuestionsForm draft={draft} source={source} onDone={(next) => open(next, true)} />
      )}
      {name === 'boards' && <BoardList deleted={deleted} onOpen={open} />}
      {name === 'generate' && (
        <GenerateForm plan={plan} analysis={analysis} onChange={change} onChoose={choose} />
      )}
      {name === 'read' && (
        <ImportForm
          onChoose={choose}
          onQuestions={(brought) => (opened.value = { name: 'bring', source: brought })}
        />
      )}
      {name === 'print' && <PrintForm draft={draft} printing={printing} />}
      {name === 'share' && <ShareForm plan={plan} />}
    </Dialog>
  );
}
