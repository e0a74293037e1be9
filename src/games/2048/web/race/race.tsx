// A round of a race, for a racer and for someone who watches.

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type GameModel, showEvents } from '#2048/controller';
import { parseBoard } from '#2048/formats/notation';
import type { History2048 } from '#2048/game';
import type { GameEvent, GameOptions } from '#2048/rules/play';
import { tellMove } from '#2048/wording';
import { playText } from '#locales/2048';
import { endingText } from '#locales/2048-menu';
import { raceText } from '#locales/race';
import { roomText } from '#locales/rooms';
import type { Room } from '#online/room';
import type { PlayerView, RoomView } from '#online/view';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import {
  ActionButton,
  formatClock,
  useSecondsUntil,
  useTimeReached,
  warnOfLostMove,
} from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { EarlierResults, EndButton, Rematch, RoomPage, RoomScreen } from '#web/kit/room/frame';
import { nameOf, noteOn, SitButton } from '#web/kit/room/people';
import { formatNumber, language, say } from '#web/kit/settings';
import { playTune } from '#web/kit/sound';
import { type Announcer, useAnnouncer } from '#web/kit/status';
import { BoardPicture } from '../board/board.tsx';
import { Figure, type Game, GameScreen, ScoreFigure, sizeName, useGame } from '../game-screen.tsx';
import { ReviewButton } from '../link-buttons.tsx';
import { tuneOf } from '../use-play.ts';
import '../verdict.css';
import './race.css';

const HOUR = 3600;
const DAY = 24 * HOUR;

export function describeRace({ size, target }: GameOptions, { race }: RoomView): string {
  const text = say(raceText);
  const board = sizeName(size);
  if (race?.kind === 'timed') return text.timed({ minutes: race.seconds / 60, board });
  return race?.kind === 'open'
    ? text.open({ days: race.days, board })
    : text.tile({ target, board });
}

export function RaceRound(props: RoomProps): VNode {
  const { room, view } = props;
  const history = room.history() as History2048 | undefined;
  const options = useMemo(() => room.options() as GameOptions, []);
  const help = [describeRace(options, view), say(playText).tip, say(raceText).fair].map((line) => (
    <p key={line}>{line}</p>
  ));
  if (history && view.you) {
    return <Racer {...props} history={history} you={view.players[view.you - 1]} help={help} />;
  }
  const result = resultOf(view, options);
  return (
    <RoomPage {...props} title={view.code} help={help}>
      <div class="cluster spread room-summary">
        <div aria-live="polite">
          <h2>{result?.title ?? describeRace(options, view)}</h2>
          <p class="muted">{result?.reason}</p>
        </div>
        <div class="cluster">
          {!result && view.endsAt && <TimeLeft {...props} />}
          {!result && view.host && <EndButton end={() => room.end()} />}
          <EarlierResults {...props} />
          <SitButton {...props} />
          {result && view.canStart && <Rematch {...props} />}
        </div>
      </div>
      <Standings {...props} look="gallery" />
    </RoomPage>
  );
}

interface RacerProps extends RoomProps {
  readonly history: History2048;
  readonly you: PlayerView;
  readonly help: readonly VNode[];
}

function Racer({ history, you, help, ...props }: RacerProps): VNode {
  const { room, view, saved } = props;
  const text = say(raceText);
  const announcer = useAnnouncer();
  const game = useRaceGame(room, history, announcer);
  const hasBegun = useTimeReached(room, view.startsAt);
  const isTimeUp = useTimeReached(room, view.endsAt);
  const isRacing = view.phase === 'playing' && hasBegun && !isTimeUp && !you.finished;
  const { state, options } = history;
  const news = resultOf(view, options) ?? whyStopped(history, view, you, isTimeUp);
  return (
    <GameScreen
      game={game}
      onMove={(direction) => isRacing && game.move(direction)}
      isFinished={news !== undefined}
      announcer={announcer}
      frame={(screen) => <RoomScreen {...props} {...screen} help={help} />}
      title={view.code}
      header={
        <dl class="scores">
          <ScoreFigure score={view.lateMoves > 0 ? (you.score ?? 0) : state.score} />
          <Figure label={view.endsAt ? text.timeLeft : text.goal}>
            {view.endsAt ? <TimeLeft {...props} /> : String(options.target)}
          </Figure>
        </dl>
      }
      cover={
        <>
          {!hasBegun && !news && <Countdown {...props} />}
          <div aria-live="polite">
            {news && (
              <section
                class={`verdict card stack gap-1 status wrapped${view.winner === view.you ? ' victory' : ''}`}
              >
                <h2>{news.title}</h2>
                <p>{news.reason}</p>
                {view.lateMoves > 0 && (
                  <small>{say(roomText).lateMoves({ moves: view.lateMoves })}</small>
                )}
              </section>
            )}
          </div>
        </>
      }
      panel={<NearestRivals {...props} />}
      controls={
        <>
          {view.phase === 'over' ? <Rematch {...props} /> : <EarlierResults {...props} />}
          {saved && <ReviewButton game={saved} />}
        </>
      }
    />
  );
}

/** The racer's own game. The room plays a move in it at once, and sends it to the server later. */
function useRaceGame(room: Room, history: History2048, announcer: Announcer): Game {
  /** How many moves this tab has shown. */
  const shown = useRef(history.cursor);
  const narrateLast = (game: History2048): { events: readonly GameEvent[] } => {
    const [played] = game.transitions(game.cursor - 1);
    shown.current = game.cursor;
    // Making the target is not announced as a win, since only the server knows who was first.
    const events = played.events.filter(({ kind }) => kind !== 'won');
    announcer.announce(() => tellMove({ ...played, events }, language.value));
    playTune(tuneOf(played.events));
    return played;
  };
  const model = useMemo((): GameModel => {
    const latest = (): History2048 => (room.history() as History2048 | undefined) ?? history;
    return {
      get state() {
        return latest().state;
      },
      play({ direction }) {
        const { cursor } = latest();
        room.play(direction).catch((error) => warnOfLostMove(room, error));
        return latest().cursor > cursor ? narrateLast(latest()) : undefined;
      },
    };
  }, [room]);
  const game = useGame(model, announcer);
  // A move from another tab has been drawn already, so its animation begins one position back.
  useLayoutEffect(() => {
    if (history.cursor === shown.current + 1) {
      game.view.reset(history.stateAt(shown.current).board);
      showEvents(game.view, narrateLast(history).events);
    }
    shown.current = history.cursor;
  }, [history.cursor]);
  return game;
}

interface News {
  readonly title: string;
  readonly reason: string;
}

function resultOf(view: RoomView, { target }: GameOptions): News | undefined {
  if (view.phase !== 'over') return undefined;
  const text = say(raceText);
  const leader = view.players.find(({ rank }) => rank === 1);
  const { score = 0, tile = 0 } = leader ?? {};
  if (!leader || !view.winner) return { title: text.draw, reason: text.equal({ score }) };
  const title = view.winner === view.you ? text.youWin : text.wins({ name: nameOf(leader) });
  if (view.race?.kind !== 'tile') return { title, reason: text.best({ score }) };
  return {
    title,
    reason: tile >= target ? text.first({ target }) : text.nobody({ target, score }),
  };
}

/** Why a racer can't move, while the race has no result yet. */
function whyStopped(
  { state }: History2048,
  { race, lateMoves }: RoomView,
  { finished }: PlayerView,
  isTimeUp: boolean,
): News | undefined {
  const text = say(raceText);
  if (isTimeUp) return { title: text.timeUp, reason: text.counting };
  if (!finished) return undefined;
  if (race?.kind === 'tile' && state.won && lateMoves === 0) {
    return { title: text.made({ target: state.target }), reason: text.counting };
  }
  return { title: state.over ? say(endingText).over : text.stopped, reason: text.notDecided };
}

function Countdown({ room, view }: RoomProps): VNode {
  const seconds = useSecondsUntil(room, view.startsAt ?? 0);
  return (
    <p class="countdown overlay centered" role="timer" aria-live="assertive">
      <span key={seconds}>{seconds || ''}</span>
    </p>
  );
}

function TimeLeft({ room, view: { startsAt, endsAt, phase } }: RoomProps): VNode {
  const text = say(raceText);
  const length = ((endsAt ?? 0) - (startsAt ?? 0)) / 1000;
  const left = Math.min(useSecondsUntil(room, endsAt ?? 0), length);
  const seconds = phase === 'over' ? 0 : left;
  const clock = formatClock(seconds);
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const long = days > 0 ? text.daysLeft({ days, hours }) : text.hoursLeft({ hours });
  return (
    <span role="timer" class={`time-left${seconds > 0 && seconds <= 10 ? ' problem' : ''}`}>
      {seconds > HOUR ? long : clock}
    </span>
  );
}

/** How many racers fit beside a board on a phone. */
const MOST_BESIDE_BOARD = 4;

function ranked({ players }: RoomView): PlayerView[] {
  return players.toSorted((first, second) => (first.rank ?? 0) - (second.rank ?? 0));
}

interface StandingsProps extends RoomProps {
  readonly look: 'near' | 'list' | 'gallery';
  /** By default, everyone. */
  readonly racers?: readonly PlayerView[];
}

/** The racers in order, each with a small copy of their board. */
function Standings(props: StandingsProps): VNode {
  const { view, look, racers = ranked(view) } = props;
  return (
    <ol
      class={`standings stack ${look}`}
      style={{ '--count': racers.length }}
      aria-label={say(raceText).standings}
      tabIndex={0}
    >
      {racers.map((racer) => (
        <Standing key={racer.id} {...props} racer={racer} />
      ))}
    </ol>
  );
}

/** In a large race: the leader, the racer just ahead, yourself, and a button that lists everyone. */
function NearestRivals(props: RoomProps): VNode {
  const text = say(raceText);
  const isOpen = useSignal(false);
  const all = ranked(props.view);
  if (all.length <= MOST_BESIDE_BOARD) return <Standings {...props} look="near" />;
  const own = all.findIndex(({ yours }) => yours);
  const racers = own < 3 ? all.slice(0, 3) : [all[0], all[own - 1], all[own]];
  return (
    <div class="nearest-rivals stack gap-2">
      <Standings {...props} look="near" racers={racers} />
      <Button label={text.all({ count: all.length })} onClick={() => (isOpen.value = true)} />
      {isOpen.value && (
        <Dialog title={text.standings} onClose={() => (isOpen.value = false)}>
          <Standings {...props} look="list" />
        </Dialog>
      )}
    </div>
  );
}

function Standing({ room, view, look, racer }: StandingsProps & { racer: PlayerView }): VNode {
  const text = say(raceText);
  const name = nameOf(racer);
  const { id, rank, score = 0, tile = 0, board = '', finished, yours, skipAt } = racer;
  const picture = useMemo(() => <BoardPicture board={parseBoard(board)} />, [board]);
  const maySkip = useTimeReached(room, skipAt);
  const note =
    finished && !yours && !racer.gone && view.phase !== 'over'
      ? text.finished
      : noteOn(racer, view);
  return (
    <li class={`compact ${look === 'gallery' ? 'raised' : 'sunken'}`} aria-current={yours}>
      <div class="board-box">{picture}</div>
      <p class="racer row gap-1 display">
        <span class="accent">{rank}</span> <bdi class="truncated">{name}</bdi>
      </p>
      <p class="row gap-2">
        <b class="display large numeric">{formatNumber(score)}</b>{' '}
        <span class="unseen">{text.largest({ tile })}</span>{' '}
        <small class="muted tiny">{note}</small>
      </p>
      {maySkip && (
        <ActionButton
          label={text.skip}
          warning={text.skipping({ name })}
          action={() => room.skip(id)}
        />
      )}
    </li>
  );
}
