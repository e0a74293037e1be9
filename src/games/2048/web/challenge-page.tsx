// `#/2048/challenge`. With `game`, it makes a link that challenges a friend to beat that save.
// With `from`, it plays against such a link: their score move by move, and a comparison at the end.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { type Challenge, formatChallenge, parseChallenge } from '#2048/formats/challenge';
import type { History2048 } from '#2048/game';
import { largestTile } from '#2048/rules/board';
import type { GameState } from '#2048/rules/play';
import { LONGEST_LINK } from '#core/packed-text';
import type { Localized } from '#i18n/text';
import { playText } from '#locales/2048';
import { duelText, sendText } from '#locales/challenge';
import { commonText } from '#locales/page';
import { formatAddress, fullLink, othersCanReach } from '#web/kit/address';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { NameField, Problem } from '#web/kit/fields';
import { explain } from '#web/kit/notices';
import { GamesButton, PageFrame, SettingsButton } from '#web/kit/page-frame';
import { readNameAndSeats, storeName } from '#web/kit/room/seats';
import { formatNumber, say } from '#web/kit/settings';
import { LinkField, SendButton } from '#web/kit/share-dialog';
import { BoardPicture } from './board/board.tsx';
import { Figure, GameScreen, ScoreFigure } from './game-screen.tsx';
import { ReviewButton } from './link-buttons.tsx';
import type { PageProps2048, Session2048 } from './types.ts';
import { usePlay } from './use-play.ts';
import './verdict.css';
import './challenge.css';

export function Page(props: PageProps2048): VNode | undefined {
  const loaded = useSignal<{ page?: VNode; error?: unknown }>({});
  useLayoutEffect(() => {
    load(props).then(
      (page) => (loaded.value = { page }),
      (error) => (loaded.value = { error }),
    );
  }, []);
  if (loaded.value.error) throw loaded.value.error;
  return loaded.value.page;
}

async function load({ query, host }: PageProps2048): Promise<VNode> {
  const packed = query.get('from');
  if (packed === null) {
    const history = await host.load(query);
    return <SendPage history={history} hadEarlierTry={await host.hadEarlierTry(history)} />;
  }
  const challenge = await parseChallenge(packed);
  const session = await host.open(challenge.options, challenge.seed, challenge.answers);
  const hadEarlierTry = await host.hadEarlierTry(session.history);
  return <Duel {...{ challenge, session, hadEarlierTry }} />;
}

interface SendProps {
  readonly history: History2048;
  readonly hadEarlierTry: boolean;
  /** The identity of the friend's game, in a link back. */
  readonly answers?: string;
}

function SendPage(props: SendProps): VNode {
  return (
    <PageFrame title={say(duelText).title}>
      <div class="card stack alone">
        <SendForm {...props} />
      </div>
    </PageFrame>
  );
}

function SendForm({ history, ...about }: SendProps): VNode {
  const text = say(sendText);
  const { board, score, moves } = history.state;
  const name = useSignal(readNameAndSeats().name);
  const made = useSignal<{ link?: string; problem?: Localized }>({});
  useLayoutEffect(() => {
    const typed = name.value;
    storeName(typed);
    void formatChallenge(history, typed, about)
      .then(
        (from) => ({ link: fullLink(formatAddress('2048/challenge', { from })) }),
        (error) => ({ problem: explain(error) }),
      )
      .then((result) => typed === name.peek() && (made.value = result));
  }, [name.value]);
  const { link, problem } = made.value;
  if (problem) return <Problem text={problem} />;
  return (
    <>
      <div class="row gap-3" style={{ '--size': '104px' }}>
        <div class="board-box">
          <BoardPicture board={board} />
        </div>
        <h2 class="large">{say(playText).tally({ score, moves })}</h2>
      </div>
      {!about.answers && <p class="muted">{text.about}</p>}
      <NameField label={text.name} name={name} />
      {link && <LinkField key={link} label={text.link} makeLink={async () => link} />}
      {link && link.length <= LONGEST_LINK && <SendButton label={text.send} link={link} />}
      {!othersCanReach(location.href) && <p class="muted">{text.ownComputer}</p>}
    </>
  );
}

/** Enough points for a smooth line, however long the game. */
const MOST_POINTS = 200;

interface DuelProps {
  readonly challenge: Challenge;
  readonly session: Session2048;
  readonly hadEarlierTry: boolean;
}

function Duel({ challenge, session, hadEarlierTry }: DuelProps): VNode {
  const text = say(duelText);
  const play = usePlay(session);
  const isSending = useSignal(false);
  const { state, history } = session;
  const { scores, end } = challenge;
  const name = challenge.name || text.friend;
  const move = Math.min(state.moves, end.moves);
  return (
    <>
      <GameScreen
        game={play}
        announcer={play.announcer}
        isFinished={state.over}
        title={text.title}
        tools={[
          <IconButton
            key="new"
            label={say(commonText).newGame}
            icon={ICONS.plus}
            href={formatAddress('2048', { new: '' })}
          />,
          <GamesButton key="games" />,
          <SettingsButton key="settings" />,
        ]}
        header={
          <dl class="scores">
            <ScoreFigure score={state.score} />
            {state.over || move === end.moves ? (
              <Figure label={text.atEnd({ name })}>{end.score}</Figure>
            ) : (
              <Figure label={text.atMove({ name, move })}>{scores[move]}</Figure>
            )}
          </dl>
        }
        cover={
          <div aria-live="polite">
            {state.over && <Comparison {...{ challenge, history, name, hadEarlierTry }} />}
          </div>
        }
        panel={
          <>
            <ScoreLines history={history} theirs={scores} />
            {!state.over && (
              <p class="duel-note status small wrapped">{describeLead(state, challenge, name)}</p>
            )}
          </>
        }
        controls={
          state.over && (
            <>
              <Button
                look="primary"
                label={text.reply}
                icon={ICONS.share}
                onClick={() => (isSending.value = true)}
              />
              <ReviewButton game={session.id.value} />
            </>
          )
        }
      />
      {isSending.value && (
        <Dialog title={text.reply} onClose={() => (isSending.value = false)}>
          <SendForm history={history} hadEarlierTry={hadEarlierTry} answers={challenge.game} />
        </Dialog>
      )}
    </>
  );
}

function describeLead({ score, moves }: GameState, challenge: Challenge, name: string): string {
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
    <div class="score-lines sunken" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <polyline class="theirs" points={line(theirs)} />
        <polyline points={line(own)} />
      </svg>
    </div>
  );
}

function Comparison(props: SendProps & { challenge: Challenge; name: string }): VNode {
  const { challenge, history, name, hadEarlierTry } = props;
  const text = say(duelText);
  const games = [history.state, challenge.end];
  const lead = games[0].score - games[1].score;
  const rows = [
    [say(playText).score, games.map(({ score }) => formatNumber(score))],
    [text.largest, games.map(({ board }) => largestTile(board))],
    [say(playText).moves, games.map(({ moves }) => formatNumber(moves))],
  ] as const;
  const notes = [
    (history.marks.size > 0 || hadEarlierTry) && text.youHelped,
    challenge.helped && text.helped({ name }),
    !challenge.end.over && text.unfinished({ name }),
  ];
  const decided = lead > 0 ? text.youWin : text.wins({ name });
  return (
    <section class={`verdict card stack gap-1 status wrapped${lead > 0 ? ' victory' : ''}`}>
      <h2>{lead === 0 ? text.draw : decided}</h2>
      <table class="table">
        <thead>
          <tr>
            <td />
            <th scope="col">{text.you}</th>
            <th scope="col" class="truncated">
              {name}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([label, [own, theirs]]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td class="display">{own}</td>
              <td class="display">{theirs}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => note && <small key={note}>{note}</small>)}
    </section>
  );
}
