// How a saved game looks in the list of games and in the replay viewer.
import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import { announceRoll } from '#snakes/formats/log';
import { questionAt } from '#snakes/rules/board';
import type { PageSummary } from '#web/kit/plugin';
import { language, say } from '#web/kit/settings';
import { aspectOf, BoardView } from './board/board-view.tsx';
import { boardName, seatName, withDirections } from './board/words.tsx';
import type { SnakesArchive } from './contract.ts';
import { Token } from './icons.tsx';
import type { Playback } from './table/playback.ts';
import { QuestionCard } from './table/question-card.tsx';
import { PlayerList } from './table/table.tsx';

export const archive: SnakesArchive = {
  describe: (summary) => ({
    title: kindName(summary),
    detail: say(playText).progress({
      players: Number(summary.details.players),
      rolls: summary.moves,
    }),
  }),
  kindName,
  Thumbnail: ({ summary: { details } }) => (
    <div class="snakes-thumbnail centered display">
      <Token seat={Number(details.leader)} />
      {details.furthest}
    </div>
  ),
  aspect: aspectOf,
  ReplayBoard: ({ history, state, transition }) => (
    <BoardView state={state} events={transition?.events}>
      <ReplayCard history={history} state={state} />
    </BoardView>
  ),
  ReplayHeader: ({ state }) => <PlayerList state={state} />,
  tell: (transition) => withDirections(announceRoll(transition, language.value), transition),
  replayMoveMs: 2000,
};

/**
 * The question that the last move answered, with its solution and its mark; or the one that waits on
 * a square. A turn's question is not shown while it waits, since it would cover every roll.
 */
function ReplayCard({ history, state }: Pick<Playback, 'history' | 'state'>): VNode | null {
  const { cursor } = history;
  const last = cursor > 0 ? history.transitions(cursor - 1).next().value.events[0] : undefined;
  if (last?.kind === 'answered') {
    return (
      <QuestionCard
        key={cursor}
        question={questionAt(state.course.board, last.index)}
        seat={last.player}
        name={seatName(state, last.player)}
        reply={{ mark: last.answer }}
      />
    );
  }
  if (state.question?.square === undefined) return null;
  return <QuestionCard question={state.question} seat={state.current} name={seatName(state)} />;
}

function kindName({ details }: PageSummary): string {
  return boardName({ title: String(details.title), squares: Number(details.squares) });
}
