// A game against a friend's challenge: their score move by move, and a comparison at the end.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Challenge } from '#2048/formats/challenge';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { playText } from '#locales/2048';
import { duelText } from '#locales/challenge';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { ICONS } from '#web/kit/icon';
import { formatNumber, say, settings } from '#web/kit/settings';
import { Status } from '#web/kit/status';
import { GamesButton, SettingsButton } from '#web/kit/top-bar';
import { BoardTable } from '../board/board.tsx';
import { DirectionButtons } from '../direction-buttons.tsx';
import { REVIEW_ICON } from '../icons.ts';
import { reviewAddress } from '../link.ts';
import { Figure } from '../scores.tsx';
import type { Session2048 } from '../types.ts';
import { usePlay } from '../use-play.ts';
import { SendForm } from './send-form.tsx';

/** Enough points for a smooth line, however long the game. */
const MOST_POINTS = 200;

interface DuelProps {
  readonly challenge: Challenge;
  readonly session: Session2048;
}

export function Duel({ challenge, session }: DuelProps): VNode {
  const text = say(duelText);
  const { view, announcer, perform } = usePlay(session, { slidesOnly: true });
  const isSending = useSignal(false);
  const { state, history } = session;
  const { scores, end, options } = challenge;
  const name = challenge.name || text.friend;
  const move = Math.min(state.moves, end.moves);
  return (
    <>
      <BoardScreen
        title={text.title}
        tools={[<GamesButton key="games" />, <SettingsButton key="settings" />]}
        header={
          <dl class="scores">
            <Figure label={say(playText).score} value={state.score} showsGain />
            {state.over || move === end.moves ? (
              <Figure label={text.atEnd({ name })} value={end.score} />
            ) : (
              <Figure label={text.atMove({ name, move })} value={scores[move]} />
            )}
          </dl>
        }
        aspect={options.size.columns / options.size.rows}
        board={
          <>
            <BoardTable board={state.board} view={view} />
            <div aria-live="polite">
              {state.over && <Comparison challenge={challenge} history={history} name={name} />}
            </div>
          </>
        }
        panel={
          <>
            <Status announcer={announcer} unseen />
            <ScoreLines history={history} theirs={scores} />
            {!state.over && <p class="duel-note">{standing(state, challenge, name)}</p>}
          </>
        }
        controls={
          state.over ? (
            <>
              <Button
                look="primary"
                label={text.reply}
                icon={ICONS.share}
                onClick={() => (isSending.value = true)}
              />
              <Button
                label={say(playText).review}
                icon={REVIEW_ICON}
                href={reviewAddress(session.id.value)}
              />
            </>
          ) : (
            settings.value.directionButtons && <DirectionButtons onPress={perform} />
          )
        }
        onSwipe={perform}
      />
      {isSending.value && (
        <Dialog title={text.reply} onClose={() => (isSending.value = false)}>
          <SendForm history={history} />
        </Dialog>
      )}
    </>
  );
}

function standing({ score, moves }: GameState, challenge: Challenge, name: string): string {
  const text = say(duelText);
  const { scores, end, helped } = challenge;
  if (moves === 0) return text.opening({ name, score: end.score, helped });
  if (score > end.score) return text.passed({ score: end.score });
  const lead = score - scores[Math.min(moves, end.moves)];
  const values = { lead: Math.abs(lead), score: end.score };
  if (lead === 0) return text.level({ score: end.score });
  return lead > 0 ? text.ahead(values) : text.behind(values);
}

/** Both scores against the number of moves. The figures above the board say the same. */
function ScoreLines(props: { history: History2048; theirs: readonly number[] }): VNode {
  const { history, theirs } = props;
  const own = useMemo(() => [0], []);
  for (const { state } of history.transitions(own.length - 1)) own.push(state.score);
  const width = Math.max(own.length, theirs.length, 2) - 1;
  const height = Math.max(own[own.length - 1], theirs[theirs.length - 1], 1);
  const line = (scores: readonly number[]): string => {
    const steps = Math.min(scores.length - 1, MOST_POINTS);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const move = Math.round((step * (scores.length - 1)) / (steps || 1));
      return `${(100 * move) / width},${100 - (100 * scores[move]) / height}`;
    }).join(' ');
  };
  return (
    <div class="score-lines" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline class="theirs" points={line(theirs)} />
        <polyline points={line(own)} />
      </svg>
    </div>
  );
}

function Comparison(props: { challenge: Challenge; history: History2048; name: string }): VNode {
  const { challenge, history, name } = props;
  const text = say(duelText);
  const games = [history.state, challenge.end];
  const lead = games[0].score - games[1].score;
  const rows = [
    [say(playText).score, games.map(({ score }) => formatNumber(score))],
    [text.largest, games.map(({ board }) => largestTile(board))],
    [say(playText).moves, games.map(({ moves }) => formatNumber(moves))],
  ] as const;
  const notes = [
    history.marks.size > 0 && text.youHelped,
    challenge.helped && text.helped({ name }),
    !challenge.end.over && text.unfinished({ name }),
  ];
  const decided = lead > 0 ? text.youWin : text.wins({ name });
  return (
    <section class={`verdict card${lead > 0 ? ' won' : ''}`}>
      <h2>{lead === 0 ? text.draw : decided}</h2>
      <table class="comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.you}</th>
            <th scope="col">{name}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, [own, theirs]]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{own}</td>
              <td>{theirs}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </section>
  );
}
