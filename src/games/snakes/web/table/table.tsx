// The table of a game on this device or in a room: the players, the board, the log and the question.
import type { ComponentChildren, VNode } from 'preact';
import { printable } from '#core/input';
import { logText } from '#locales/snakes';
import { playText } from '#locales/snakes-page';
import { closing, greeting, logLines, missedTurns } from '#snakes/formats/log';
import { askedQuestions } from '#snakes/rules/house-rules';
import type { GameState } from '#snakes/rules/play';
import type { BoardScreenProps } from '#web/kit/board-screen';
import { Button, Icon } from '#web/kit/button';
import { language, say } from '#web/kit/settings';
import { Status } from '#web/kit/status';
import { aspectOf, BoardView } from '../board/board-view.tsx';
import { seatName, withDirections } from '../board/words.tsx';
import { useTapGuard } from '../controls.tsx';
import { SNAKES_ICONS, Token } from '../icons.tsx';
import { MissedList, type MissedListProps } from './missed-list.tsx';
import type { Playback } from './playback.ts';
import { QuestionCard, Thinking } from './question-card.tsx';
import './table.css';
import './quiz.css';

/** The log lists only this many, so that a roll takes no longer to draw in a long game. */
const MOVES_LISTED = 60;
/** With more players than this, only the one to roll is named on a phone. */
const ROOMY = 4;
const CONFETTI = Array.from({ length: 28 }, (_, piece) => piece);

/** What differs between a game on this device and one in a room. */
interface TableOptions extends Pick<MissedListProps, 'solved'> {
  readonly isOver: boolean;
  /** A card for the waiting question, with its buttons. Without one the question can only be read. */
  readonly card?: ComponentChildren;
  /** Shown over the board in place of the usual banner. */
  readonly notice?: string;
  /** By seat, a word to show after the name. */
  readonly notes?: readonly (string | undefined)[];
  /** Adds "Play again" to the winner's banner. */
  readonly onRestart?: () => void;
}

/** The table, as the parts of a board screen. The caller adds the title, the menu and the buttons. */
export function tableParts(
  playback: Playback,
  { isOver, card, notice, notes, solved, onRestart }: TableOptions,
): Pick<BoardScreenProps, 'header' | 'aspect' | 'board' | 'panel'> {
  const { history, state, shown, isResting, isAsking } = playback;
  const { course, question } = state;
  const isQuiz = askedQuestions(course).length > 0;
  const name = seatName(state);
  const { missedTitle } = say(logText);
  // A card for each of a computer's turns would hold the game up, and hide the board.
  const readOnlyCard = isAsking && !isOver && question && course.rules.ask === 'squares' && (
    <QuestionCard question={question} seat={state.current} name={name}>
      <Thinking name={name} />
    </QuestionCard>
  );
  return {
    header: <PlayerList state={shown} notes={notes} />,
    aspect: aspectOf(course),
    board: (
      <BoardView {...playback} whiteboard={isQuiz}>
        {notice ? (
          <p class="banner card centered wrapped prompt">{notice}</p>
        ) : (
          isResting && <Banner {...playback} onRestart={onRestart} />
        )}
      </BoardView>
    ),
    panel: (
      <>
        <Status announcer={playback.announcer} unseen />
        {isOver && isQuiz ? (
          <section class="missed card stack gap-1" aria-label={missedTitle} tabIndex={0}>
            <h2 class="large">{missedTitle}</h2>
            <MissedList history={history} solved={solved} />
          </section>
        ) : (
          <Log {...playback} />
        )}
        {(isAsking && card) || readOnlyCard}
      </>
    ),
  };
}

/** Over the board: the winner, that nobody can win, a missed turn, or the words on a square. */
function Banner(props: Playback & Pick<TableOptions, 'onRestart'>): VNode | null {
  const { state, events = [], onRestart } = props;
  const text = say(playText);
  const { current, outcome } = state;
  const isWon = outcome === 'won';
  // The winning tap may be the first of a double tap.
  const isGuarded = useTapGuard(isWon || undefined);
  const lines = [
    ...events.flatMap((event) => (event.kind === 'label' ? printable(event.text) : [])),
    ...(isWon ? [] : missedTurns({ state, events }, language.value)),
  ].map((line, index) => (
    <p key={index} class="prompt">
      {line}
    </p>
  ));
  if (isWon) {
    return (
      <div class="banner winner card centered gap-2 wrapped">
        <Confetti />
        <Token seat={current} />
        <h2>{text.wins({ name: seatName(state) })}</h2>
        {lines}
        <p class="muted">{text.afterRolls({ rolls: state.rolls })}</p>
        {onRestart && (
          <Button look="primary" label={text.playAgain} disabled={isGuarded} onClick={onRestart} />
        )}
      </div>
    );
  }
  const isOnSquare = state.question?.square !== undefined;
  if (isOnSquare || (outcome === 'unfinished' && lines.length === 0)) return null;
  return (
    <div class="banner card centered gap-2 wrapped">
      {lines}
      {outcome === 'endless' && (
        <>
          <h2>{text.endless}</h2>
          <p>{closing(state, language.value)}</p>
        </>
      )}
    </div>
  );
}

export function Confetti(): VNode {
  return (
    <div class="confetti">
      {CONFETTI.map((piece) => (
        <i key={piece} style={{ '--piece': piece }} />
      ))}
    </div>
  );
}

/** Newest first. A move is listed once its token has arrived. */
function Log({ history, shown, moves, isResting }: Playback): VNode {
  const count = isResting ? moves : moves - 1;
  const first = Math.max(0, count - MOVES_LISTED);
  const listed = [...history.transitions(first)].slice(0, count - first).reverse();
  const end = closing(shown, language.value);
  return (
    <ol class="roll-log small muted wrapped" aria-label={say(playText).log} tabIndex={0}>
      {end && <li key="end">{end}</li>}
      {listed.map((played, back) => (
        <li key={count - back} class="row">
          <Token seat={played.events[0].player} />
          <span>{withDirections(logLines(played, language.value).join(' '), played)}</span>
        </li>
      ))}
      {first === 0 && <li key="start">{greeting(shown, language.value)}</li>}
    </ol>
  );
}

interface PlayerListProps {
  readonly state: GameState;
  /** Each player's chance of winning, in words. */
  readonly chances?: readonly string[];
  /** A word after a name, such as "away". */
  readonly notes?: readonly (string | undefined)[];
}

/** Who stands where, and whose turn it is. */
export function PlayerList({ state, chances, notes }: PlayerListProps): VNode {
  const text = say(playText);
  const { players, squares, current } = state;
  return (
    <ol class={`player-list${players.length > ROOMY ? ' crowded' : ''}`} aria-label={text.players}>
      {squares.map((square, seat) => (
        <li key={seat} class="row sunken" aria-current={seat === current}>
          <Token seat={seat} />
          <span class="player-name display grow truncated">{seatName(state, seat)}</span>
          {notes?.[seat] && <span class="player-note tiny muted"> {notes[seat]}</span>}
          {state.missing[seat] && (
            <span class="player-missing row problem" title={text.missing}>
              <Icon path={SNAKES_ICONS.pause} />
              <span class="unseen"> {text.missing}</span>
            </span>
          )}
          <span class="unseen"> {text.onSquare} </span>
          <b class="display numeric">
            {square}
            {chances && (
              <small class="tiny accent">
                <span class="unseen"> {text.chanceOfWinning} </span>
                {chances[seat]}
              </small>
            )}
          </b>
        </li>
      ))}
    </ol>
  );
}
