import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { playText } from '#locales/snakes-page';
import { workshopText } from '#locales/workshop';
import { formatCourseLink } from '#snakes/formats/link';
import { checkOptions } from '#snakes/rules/options';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Choice } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { letterOf, useKeys } from '#web/kit/keys';
import { warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { UndoRedo } from '#web/kit/play-screen';
import { Problem } from '#web/kit/problem';
import { say } from '#web/kit/settings';
import { Status } from '#web/kit/status';
import type { SnakesHost } from '../contract.ts';
import { RulesForm } from '../setup/rules-form.tsx';
import { DialogButton } from './dialogs.tsx';
import type { Draft } from './draft.ts';
import { BoardForm } from './editor/board-form.tsx';
import { useEditing } from './editor/editing.ts';
import { Editor } from './editor/editor.tsx';
import { Figures } from './figures/figures.tsx';
import { useForecast } from './figures/forecast.ts';
import { HeatLegend, heatMapOf } from './figures/heat-map.tsx';
import { Summary } from './figures/summary.tsx';
import { usePrinting } from './print/printing.tsx';
import './workshop.css';

const TABS = ['edit', 'rules', 'figures'] as const;

interface WorkshopProps {
  readonly draft: Draft;
  readonly host: SnakesHost;
  readonly onOpen: (draft: Draft) => void;
}

export function Workshop({ draft, host, onOpen }: WorkshopProps): VNode {
  const text = say(workshopText);
  const { course } = draft;
  const tab = useSignal<(typeof TABS)[number]>('edit');
  const showsHeat = useSignal(true);
  const editing = useEditing(draft);
  const forecast = useForecast(course, draft.previous);
  const printing = usePrinting(course);
  const heated = tab.value === 'figures' && showsHeat.value ? forecast.analysis : undefined;
  const heat = useMemo(() => heated && heatMapOf(heated), [heated]);
  useAddress(draft);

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
  const play = (): void =>
    host.start(checkOptions({ ...course, players: forecast.pace.value.players }));

  const bench = { draft, printing, pace: forecast.pace, onOpen };
  const refusal = editing.refusal.value;
  return (
    <PageFrame
      title={say(playText).workshop}
      tools={[
        <DialogButton key="print" name="print" {...bench} />,
        <DialogButton key="share" name="share" {...bench} />,
      ]}
    >
      <div class="workshop">
        <div class="workshop-sources">
          <DialogButton name="boards" {...bench} />
          <DialogButton name="generate" {...bench} />
          <DialogButton name="read" {...bench} />
        </div>
        <div class="workshop-bench">
          <Editor editing={editing} palette={heat?.palette} remark={heat?.remark} />
          <div class="workshop-news small">
            {refusal && !refusal.inForm && <Problem text={refusal.reason} />}
            {heat && <HeatLegend heat={heat} square={editing.selected} />}
            <Status
              announcer={editing.announcer}
              unseen={Boolean(heat ?? (refusal && !refusal.inForm))}
            />
          </div>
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
            {tab.value === 'edit' && <BoardForm editing={editing} />}
            {tab.value === 'rules' && (
              <RulesForm course={course} onChange={(changed) => draft.change(changed)} />
            )}
            {tab.value === 'figures' && (
              <Figures course={course} forecast={forecast} showsHeat={showsHeat} />
            )}
          </div>
        </div>
      </div>
    </PageFrame>
  );
}

/** The address holds the whole board, so a reload loses nothing even where storage is blocked. */
function useAddress(draft: Draft): void {
  useLayoutEffect(() => {
    let isCurrent = true;
    const { hash } = location;
    formatCourseLink(draft.course).then((query) => {
      if (!isCurrent || location.hash !== hash) return;
      replaceAddress(formatAddress('snakes/workshop', { ...query, kept: draft.keptId }));
    }, warnOf);
    return () => {
      isCurrent = false;
    };
  }, [draft, draft.course]);
}
