import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { Drill, drillProgressSchema } from '#2048/analysis/drill';
import { nextLargeTile } from '#2048/analysis/goal';
import { formatBoard } from '#2048/formats/position';
import type { Direction } from '#2048/rules/lines';
import type { GameEvent } from '#2048/rules/play';
import { drillText } from '#locales/position';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { useKeys } from '#web/kit/keys';
import { say, settings } from '#web/kit/settings';
import { ShownBoard } from '../board/board.tsx';
import { DirectionButtons } from '../direction-buttons.tsx';
import { ANALYSIS_ICON } from '../icons.ts';
import { analysisAddress } from '../link.ts';
import type { PageProps2048 } from '../types.ts';
import { formatChance, formatMargin, knownMoves, MethodNote, useChances } from './chances.tsx';
import { parseStudy, useCommands } from './study.ts';
import './analysis.css';

/** `#/2048/drill?board=CODE&goal=TILE`. No game is saved, but the count outlives a reload. */
export function Page({ query }: PageProps2048): VNode {
  const text = say(drillText);
  const drill = useMemo(() => openDrill(query), []);
  useLayoutEffect(() => keepProgress(drill), []);
  const change = useSignal<{ readonly events?: readonly GameEvent[] }>({});
  const { board, goal, state, outcome, progress } = drill;
  const findings = useChances(board, goal);
  const move = (direction: Direction): void => {
    const events = drill.play(direction);
    if (events) change.value = { events };
  };
  const restart = (): void => {
    drill.restart();
    change.value = {};
  };
  const onSwipe = useCommands((command) => {
    if (command !== 'undo' && command !== 'redo') move(command);
  });
  useKeys(({ key }) => {
    const restarts = outcome !== undefined && (key === 'Enter' || key === ' ');
    if (restarts) restart();
    return restarts;
  });
  const engineMove = knownMoves(findings).find((each) => each === findings.chances?.moves[0]);
  const { made, tries } = progress;

  return (
    <BoardScreen
      title={text.title}
      header={
        <dl class="scores drill-scores">
          <div>
            <dt>{text.you}</dt>
            <dd>
              {text.count({ made, tries })}{' '}
              {tries > 0 && <small>{text.share({ share: made / tries })}</small>}
            </dd>
          </div>
          <div>
            <dt>{findings.chances?.method === 'exact' ? text.perfect : text.engine}</dt>
            <dd>
              {engineMove ? formatChance(engineMove) : '–'}{' '}
              {engineMove && <small>{formatMargin(engineMove)}</small>}
            </dd>
          </div>
        </dl>
      }
      board={<ShownBoard board={state.board} events={change.value.events} />}
      aspect={board.columns / board.rows}
      panel={
        <div class="analysis">
          <p role="status" class={`drill-status ${outcome ?? ''}`}>
            {outcome === 'made'
              ? text.made({ goal, moves: state.moves })
              : text[outcome ?? 'task']({ goal })}
          </p>
          <div class="analysis-note">
            <MethodNote findings={findings} />
          </div>
          {settings.value.directionButtons && <DirectionButtons onPress={move} />}
        </div>
      }
      controls={
        <>
          <Button label={text.analyse} icon={ANALYSIS_ICON} href={analysisAddress(board, goal)} />
          <Button
            look={outcome ? 'primary' : 'plain'}
            label={outcome ? text.again : text.giveUp}
            disabled={state.moves === 0}
            onClick={restart}
          />
        </>
      }
      onSwipe={onSwipe}
    />
  );
}

function keyOf({ board, goal }: Pick<Drill, 'board' | 'goal'>): string {
  return `slideclimb.drill.${formatBoard(board)}.${goal}`;
}

function openDrill(query: URLSearchParams): Drill {
  const { board, goal = nextLargeTile(board) } = parseStudy(query);
  try {
    const kept = JSON.parse(sessionStorage.getItem(keyOf({ board, goal })) ?? '');
    return new Drill(board, goal, v.parse(drillProgressSchema, kept));
  } catch {
    return new Drill(board, goal);
  }
}

/** For as long as the tab lives. Where storage is blocked, a reload starts the count again. */
function keepProgress(drill: Drill): () => void {
  const keep = (): void => {
    try {
      sessionStorage.setItem(keyOf(drill), JSON.stringify(drill.progress));
    } catch {}
  };
  document.addEventListener('visibilitychange', keep);
  return () => {
    document.removeEventListener('visibilitychange', keep);
    keep();
  };
}
