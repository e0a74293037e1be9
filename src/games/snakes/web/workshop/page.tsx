// The workshop: the board, with the forms and the analysis beside it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { LIMITS } from '#core/limits';
import { phrase } from '#i18n/text';
import { playText } from '#locales/snakes-page';
import { workshopText } from '#locales/workshop';
import { checkOptions } from '#snakes/rules/options';
import { parseAddress, replaceAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Choice } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { letterOf, useKeys } from '#web/kit/keys';
import { notify, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { UndoRedo } from '#web/kit/play-screen';
import { Problem } from '#web/kit/problem';
import { say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Status } from '#web/kit/status';
import { boardName } from '../board-name.ts';
import type { SnakesHost } from '../contract.ts';
import { readKeptBoards } from '../kept-boards.ts';
import { RulesForm } from '../setup/rules-form.tsx';
import { DialogButton, Dialogs, type Opened } from './dialogs.tsx';
import { Draft } from './draft.ts';
import { BoardForm, WordsField } from './editor/board-form.tsx';
import { useEditing } from './editor/editing.ts';
import { Editor } from './editor/editor.tsx';
import { Figures } from './figures/figures.tsx';
import { playersOf, Summary, useForecast } from './figures/forecast.tsx';
import { HeatLegend, heatMapOf } from './figures/heat-map.tsx';
import { QuestionList } from './questions/question-list.tsx';
import { addressToEdit } from './share-form.tsx';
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

  const travel = (way: 'undo' | 'redo'): void => {
    if (!(way === 'undo' ? draft.canUndo : draft.canRedo)) return;
    draft[way]();
    editing.refusal.value = undefined;
    editing.announcer.announce(() => say(workshopText)[way === 'undo' ? 'undone' : 'redone']);
  };
  useKeys((event) => {
    const letter = letterOf(event);
    if (letter === 'u' || letter === 'r') travel(letter === 'u' ? 'undo' : 'redo');
    return letter === 'u' || letter === 'r';
  });
  const open = (next: Draft, hasNewQuestions = false): void => {
    if (hasNewQuestions) tab.value = 'questions';
    editing.refusal.value = undefined;
    onOpen(next);
  };
  const play = (): void => host.start(checkOptions({ ...course, players: playersOf(plan.pace) }));
  const showWords = (): void =>
    document.querySelector('.square-words')?.scrollIntoView({ block: 'nearest' });

  const refusal = editing.refusal.value;
  return (
    <PageFrame
      title={say(playText).workshop}
      tools={[
        <DialogButton key="print" name="print" opened={opened} />,
        <DialogButton key="share" name="share" opened={opened} />,
      ]}
    >
      <div class="workshop">
        <div class="workshop-sources">
          <DialogButton name="bring" opened={opened} />
          <DialogButton name="boards" opened={opened} />
          <DialogButton name="generate" opened={opened} />
          <DialogButton name="read" opened={opened} />
          <Button label={text.duplicate} icon={ICONS.copy} onClick={() => open(duplicate(draft))} />
        </div>
        <div class="workshop-bench">
          <Editor
            editing={editing}
            palette={heat?.palette}
            remark={heat?.remark}
            onTap={showWords}
          />
          <div class="workshop-news small">
            {refusal && !refusal.inForm && <Problem text={refusal.reason} />}
            {heat && <HeatLegend heat={heat} square={editing.selected} />}
            <Status
              announcer={editing.announcer}
              unseen={Boolean(heat ?? (refusal && !refusal.inForm))}
            />
          </div>
          {isPhone && <WordsField editing={editing} />}
        </div>
        <div class={`workshop-side stack for-${tab.value}`}>
          <div class="workshop-actions">
            <UndoRedo session={draft} onUndo={() => travel('undo')} onRedo={() => travel('redo')} />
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
            {tab.value === 'edit' && <BoardForm editing={editing} hasWords={!isPhone} />}
            {tab.value === 'questions' && <QuestionList editing={editing} hasOffers={!isPhone} />}
            {tab.value === 'rules' && (
              <RulesForm
                course={course}
                onChange={(changed) => draft.change({ course: changed })}
              />
            )}
            {tab.value === 'figures' && (
              <Figures draft={draft} forecast={forecast} showsHeat={showsHeat} />
            )}
          </div>
        </div>
      </div>
      <Dialogs opened={opened} draft={draft} analysis={forecast.analysis} onOpen={open} />
    </PageFrame>
  );
}

/** Keeps the board, and a copy of it under a title that no other kept board has. */
function duplicate(draft: Draft): Draft {
  const { board, rules } = draft.course;
  const titles = new Set(readKeptBoards().boards.map(({ course }) => course.board.title));
  const name = boardName(board)
    .replace(/ \(\d+\)$/, '')
    .slice(0, LIMITS.titleLength - 10);
  let number = 2;
  while (titles.has(`${name} (${number})`) || board.title === `${name} (${number})`) number++;
  const title = `${name} (${number})`;
  if (!draft.keptId) draft.keep();
  const copy = new Draft({ ...draft.plan, course: { board: { ...board, title }, rules } });
  copy.keep();
  notify(phrase(workshopText, 'duplicated', { title }));
  return copy;
}

/** There the forms begin below the screen, so the words of a square are typed under the board. */
function useIsPhone(): boolean {
  const media = useMemo(() => matchMedia('(width < 640px)'), []);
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
      const address = await addressToEdit(draft.plan, draft.keptId);
      if (isCurrent && location.hash === hash) replaceAddress(address);
    };
    // An address that names the kept board finds its latest state already, and can wait.
    const canWait = parseAddress(hash).query.get('kept') === draft.keptId;
    const timer = setTimeout(() => write().catch(warnOf), canWait ? TYPING_PAUSE_MS : 0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [draft, draft.plan]);
}
