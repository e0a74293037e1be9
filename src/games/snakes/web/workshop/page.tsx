// The workshop: the board, the tabs beside it, and the dialogs that its buttons open.
import { type Signal, signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LIMITS } from '#core/input';
import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-page';
import { workshopText } from '#locales/workshop';
import type { Analysis } from '#snakes/analysis/result';
import type { BoardPlan } from '#snakes/formats/board-data';
import { parseAddress, replaceAddress } from '#web/kit/address';
import { UndoRedo } from '#web/kit/board-screen';
import { Button, type ButtonProps, ICONS } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { Choice, Problem } from '#web/kit/fields';
import { notify, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Status } from '#web/kit/status';
import { boardName } from '../board/words.tsx';
import type { SnakesHost, SnakesPageProps } from '../contract.ts';
import { useUndoKeys } from '../controls.tsx';
import { boundTo } from '../fields.tsx';
import { SNAKES_ICONS } from '../icons.tsx';
import { editsElsewhere, readSavedBoards } from '../saved-boards.ts';
import { AnalysisTab, HeatLegend, heatMapOf } from './analysis-tab.tsx';
import { BoardList, type Deleted } from './board-list.tsx';
import { Placing } from './bring/placing.tsx';
import { QuestionsForm } from './bring/questions-form.tsx';
import { Draft } from './draft.ts';
import { EditTab, LabelField } from './edit-tab.tsx';
import { useEditing } from './editing.ts';
import { Editor } from './editor.tsx';
import { playPlan, Summary, useForecast } from './forecast.tsx';
import { GenerateForm } from './generate-form.tsx';
import { ImportForm, type Source } from './import-form.tsx';
import { PrintForm } from './print/print-form.tsx';
import { usePrinting } from './print/printing.ts';
import { hasUnsavedWords } from './question-edits.ts';
import { QuestionsTab } from './questions-tab.tsx';
import { RulesTab } from './rules-tab.tsx';
import { addressToEdit, ShareForm } from './share-form.tsx';
import './workshop.css';

const TABS = ['edit', 'questions', 'rules', 'figures'] as const;
type Tab = (typeof TABS)[number];
/** Safari lets a page change its address only a hundred times in a few seconds. */
const TYPING_PAUSE_MS = 300;

/** On a phone the tabs begin below the fold, so a square's label is typed just under the board. */
const NARROW = matchMedia('(width < 620px)');
const isNarrow = signal(NARROW.matches);
NARROW.addEventListener('change', ({ matches }) => (isNarrow.value = matches));

const DIALOG_ICONS = {
  bring: ICONS.help,
  boards: ICONS.list,
  generate: SNAKES_ICONS.wand,
  read: ICONS.upload,
  print: SNAKES_ICONS.print,
  share: ICONS.share,
};

type DialogName = keyof typeof DIALOG_ICONS;

/** The dialog that is open, with the file that another dialog passed on to it. */
type Opened = Signal<{ readonly name: DialogName; readonly source?: Source } | undefined>;

export function Page({ query, host }: SnakesPageProps): VNode | undefined {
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
      <Workshop
        draft={draft.value}
        firstTab={TABS.find((tab) => tab === query.get('tab'))}
        host={host}
        onOpen={(next) => (draft.value = next)}
      />
    )
  );
}

interface WorkshopProps {
  readonly draft: Draft;
  readonly firstTab: Tab | undefined;
  readonly host: SnakesHost;
  readonly onOpen: (draft: Draft) => void;
}

function Workshop({ draft, firstTab = 'edit', host, onOpen }: WorkshopProps): VNode {
  const text = say(workshopText);
  const { plan } = draft;
  const tab = useSignal<Tab>(firstTab);
  const showsHeat = useSignal(true);
  const opened: Opened = useSignal();
  const editing = useEditing(draft);
  const forecast = useForecast(plan, draft.previous);
  const heated = tab.value === 'figures' && showsHeat.value ? forecast.analysis : undefined;
  const heat = useMemo(() => heated && heatMapOf(heated), [heated]);
  const isPhone = isNarrow.value;
  useLayoutEffect(() => draft.catchUp(), [draft, editsElsewhere.value]);
  useAddress(draft);
  useLeavingGuard(draft);
  useSingleTaps();
  useUndoKeys(editing.undo, editing.redo);

  const open = (next: Draft, hasNewQuestions = false): void => {
    if (hasNewQuestions) tab.value = 'questions';
    editing.refusal.value = undefined;
    onOpen(next);
  };
  const opening = (name: DialogName): ButtonProps => ({
    label: text.dialogs[name],
    icon: DIALOG_ICONS[name],
    onClick: () => (opened.value = { name }),
  });
  const showLabel = (): void =>
    document.querySelector('.label-field')?.scrollIntoView({ block: 'nearest' });

  const refusal = editing.refusal.value?.board;
  return (
    <PageFrame
      title={say(playText).workshop}
      tools={(['print', 'share'] as const).map((name) => (
        <Button key={name} {...opening(name)} look="quiet" iconOnly={isPhone} />
      ))}
    >
      <div class="workshop stack gap-3">
        <div class="workshop-sources row filled">
          {(['bring', 'boards', 'generate', 'read'] as const).map((name) => (
            <Button key={name} {...opening(name)} />
          ))}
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
            <Problem text={refusal} />
            {heat && <HeatLegend heat={heat} square={editing.selected} />}
            <Status announcer={editing.announcer} unseen={Boolean(heat ?? refusal)} />
          </div>
          {isPhone && <LabelField editing={editing} />}
        </div>
        <div class={`stack gap-3 for-${tab.value}`}>
          <div class="workshop-actions row">
            <UndoRedo session={draft} onUndo={editing.undo} onRedo={editing.redo} />
            <Button
              look="primary"
              label={text.play}
              icon={ICONS.play}
              onClick={() => playPlan(host, plan)}
            />
          </div>
          <Summary forecast={forecast} />
          <div class="card stack workshop-tabs">
            <Choice
              label={text.show}
              {...boundTo(tab)}
              options={TABS.map((name) => [name, text.tabs[name]])}
            />
            {tab.value === 'edit' && <EditTab editing={editing} hasLabel={!isPhone} />}
            {tab.value === 'questions' && (
              <QuestionsTab key={draft} editing={editing} hasSuggestion={!isPhone} />
            )}
            {tab.value === 'rules' && <RulesTab editing={editing} />}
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
  copy.isNewCopy = true;
  notify(phrase(workshopText, 'duplicated', { title }));
  return copy;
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
    // There is no hurry if the address names the saved board, since a reload finds its latest edit.
    const canWait = parseAddress(hash).query.get('kept') === draft.savedId;
    const timer = setTimeout(() => write().catch(warnOf), canWait ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, draft.plan]);
}

/** A half-typed part of a question is in no board yet, so the browser asks before it is lost. */
function useLeavingGuard(draft: Draft): void {
  useLayoutEffect(() => {
    const ask = (event: Event): void => {
      if (hasUnsavedWords(draft.work)) event.preventDefault();
    };
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [draft]);
}

interface DialogsProps {
  readonly opened: Opened;
  readonly draft: Draft;
  readonly analysis: Analysis | undefined;
  /** Called with the draft to go on with, and whether questions were just brought to it. */
  readonly onOpen: (draft: Draft, hasNewQuestions: boolean) => void;
}

function Dialogs({ opened, draft, analysis, onOpen }: DialogsProps): VNode | undefined {
  const { plan } = draft;
  const printing = usePrinting(plan);
  const deleted = useSignal<readonly Deleted[]>([]);
  if (!opened.value) return undefined;
  const { name, source } = opened.value;
  const open = (next: Draft): void => {
    opened.value = undefined;
    onOpen(next, name === 'bring');
  };
  const choose = (chosen: BoardPlan): void => {
    const next = Draft.of(chosen);
    if (!next.savedId) next.save();
    open(next);
  };
  const change = (changed: BoardPlan): void => {
    draft.change(changed);
    if (name === 'bring') draft.isNewCopy = false;
    open(draft);
  };
  return (
    <Dialog
      key={name}
      title={say(workshopText).dialogs[name]}
      onClose={() => (opened.value = undefined)}
    >
      {name === 'bring' && (
        <QuestionsForm source={source}>
          {({ onUse, ...brought }) => (
            <Placing
              key={brought.read.sheet}
              {...brought}
              draft={draft}
              onChange={(changed) => {
                onUse();
                change(changed);
              }}
              onChoose={(chosen) => {
                onUse();
                choose(chosen);
              }}
            />
          )}
        </QuestionsForm>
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
      {name === 'share' && <ShareForm plan={plan} savedId={draft.savedId} />}
    </Dialog>
  );
}
