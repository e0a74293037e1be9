// How a saved game looks in the list of games and in the replay viewer.
import type { VNode } from 'preact';
import { cardText, playText } from '#locales/snakes-page';
import { announceRoll } from '#snakes/formats/log';
import { questionAt } from '#snakes/rules/board';
import type { PageSummary } from '#web/kit/plugin';
import { language, say } from '#web/kit/settings';
import { aspectOf, BoardView } from './board/board-view.tsx';
import { boardName, seatName } from './board/words.tsx';
import type { SnakesArchive } from './contract.ts';
import { Token } from './icons.tsx';
import type { Playback } from './table/playback.ts';
import { QuestionCard } from './table/questions.tsx';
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
  ReplayBoard: ({ state, transition }) => (
    <BoardView state={state} events={transition?.events}>
      <ReplayCard state={state} events={transition?.events} />
    </BoardView>
  ),
  ReplayHeader: ({ state }) => <PlayerList state={state} />,
  tell: (transition) => announceRoll(transition, language.value),
  replayMoveMs: 2000,
};

/** The question that waits; or the one just answered, with its answer and the verdict. */
function ReplayCard({ state, events }: Pick<Playback, 'state' | 'events'>): VNode | null {
  const answered = events?.find((event) => event.kind === 'answered');
  const question = answered ? questionAt(state.course.board, answered.index) : state.question;
  if (!question) return null;
  const seat = answered?.player ?? state.current;
  const name = seatName(state, seat);
  return (
    <QuestionCard question={question} seat={seat} name={name} revealed={Boolean(answered)}>
      {answered && answered.answer !== 'unsure' && (
        <p class="muted status">{say(cardText)[answered.answer]}</p>
      )}
    </QuestionCard>
  );
}

function kindName({ details }: PageSummary): string {
  return boardName({ title: String(details.title), squares: Number(details.squares) });
}
