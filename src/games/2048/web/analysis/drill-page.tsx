// `#/2048/drill?board=CODE&goal=TILE`: one position, played again and again with new luck.
// No game is saved, but the count lasts as long as the tab.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { nextLargeTile } from '#2048/analysis/chances';
import { Drill, drillProgressSchema } from '#2048/analysis/drill';
import type { GameModel } from '#2048/controller';
import { formatBoard } from '#2048/formats/notation';
import { drillText } from '#locales/position';
import { Button } from '#web/kit/button';
import { say } from '#web/kit/settings';
import { storedValue } from '#web/kit/storage';
import { Figure, GameScreen, useGame } from '../game-screen.tsx';
import { AnalyseButton } from '../link-buttons.tsx';
import type { PageProps2048 } from '../types.ts';
import {
  formatChance,
  formatMargin,
  knownMoves,
  MethodNote,
  parseStudy,
  useChances,
} from './chances.tsx';
import './analysis.css';

const OUTCOME_LOOKS = { made: 'victory', missed: 'sunken' };

const storedProgress = storedValue('drill', drillProgressSchema);

export function Page({ query }: PageProps2048): VNode {
  const text = say(drillText);
  const drill = useMemo(() => openDrill(query), []);
  const state = useSignal(drill.state);
  const model = useMemo<GameModel>(
    () => ({
      get state() {
        return state.value;
      },
      play({ direction }) {
        const events = drill.play(direction);
        state.value = drill.state;
        return events && { events };
      },
    }),
    [],
  );
  const game = useGame(model);
  useLayoutEffect(() => storeOnLeaving(drill), []);
  const { board, goal, outcome } = drill;
  const { made, tries } = drill.progress;
  const { moves } = state.value;
  const findings = useChances(board, goal);
  const engineMove = knownMoves(findings).find((each) => each === findings.chances?.moves[0]);
  const restart = (): void => {
    drill.restart();
    state.value = drill.state;
  };

  return (
    <GameScreen
      game={game}
      shortcuts={outcome && { Enter: restart, ' ': restart }}
      title={text.title}
      header={
        <dl class="scores">
          <Figure label={text.you}>
            {text.count({ made, tries })}{' '}
            {tries > 0 && <small class="small muted">{text.share({ share: made / tries })}</small>}
          </Figure>
          <Figure label={findings.chances?.method === 'exact' ? text.perfect : text.engine}>
            {engineMove ? formatChance(engineMove) : '–'}{' '}
            {engineMove && <small class="small muted">{formatMargin(engineMove)}</small>}
          </Figure>
        </dl>
      }
      panel={
        <div class="analysis stack">
          <p
            role="status"
            class={`drill-status status display large ${outcome ? OUTCOME_LOOKS[outcome] : ''}`}
          >
            {outcome === 'made' ? text.made({ goal, moves }) : text[outcome ?? 'task']({ goal })}
          </p>
          <div class="analysis-note status muted">
            <MethodNote findings={findings} />
          </div>
        </div>
      }
      controls={
        <>
          <AnalyseButton label={text.analyse} board={board} goal={goal} />
          <Button
            look={outcome ? 'primary' : 'plain'}
            label={outcome ? text.again : text.giveUp}
            disabled={moves === 0}
            onClick={restart}
          />
        </>
      }
    />
  );
}

function idOf({ board, goal }: Pick<Drill, 'board' | 'goal'>): string {
  return `${formatBoard(board)}.${goal}`;
}

function openDrill(query: URLSearchParams): Drill {
  const { board, goal = nextLargeTile(board) } = parseStudy(query);
  return new Drill(board, goal, storedProgress.read(idOf({ board, goal })));
}

/** Stores the count when the page is hidden, and when the function that it returns is called. */
function storeOnLeaving(drill: Drill): () => void {
  const store = (): void => void storedProgress.write(drill.progress, idOf(drill));
  document.addEventListener('visibilitychange', store);
  return () => {
    document.removeEventListener('visibilitychange', store);
    store();
  };
}
