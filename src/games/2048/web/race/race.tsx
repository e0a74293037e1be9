// A round of a race, for a racer and for someone who watches.
import type { VNode } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { showEvents } from '#2048/controller';
import type { History2048 } from '#2048/game';
import type { Direction } from '#2048/rules/lines';
import type { GameOptions } from '#2048/rules/options';
import { tellBlocked, tellMove } from '#2048/wording';
import { playText } from '#locales/2048';
import { raceText } from '#locales/race';
import type { PlayerView, RoomView } from '#online/index';
import { Button } from '#web/kit/button';
import { useKeys } from '#web/kit/keys';
import { useHasCome, useSecondsUntil, warnOfRefusal } from '#web/kit/room/actions';
import type { RoomProps } from '#web/kit/room/contract';
import { EndButton, Rematch, RoomPage, RoomScreen } from '#web/kit/room/frame';
import { language, say, settings } from '#web/kit/settings';
import { playTune } from '#web/kit/sound';
import { type Announcer, Status, useAnnouncer } from '#web/kit/status';
import { BoardTable } from '../board/board.tsx';
import { TileView } from '../board/tile-view.ts';
import { DirectionButtons } from '../direction-buttons.tsx';
import { REVIEW_ICON } from '../icons.ts';
import { directionOf } from '../keys.ts';
import { reviewAddress } from '../link.ts';
import { Figure, sizeName } from '../scores.tsx';
import { tuneOf } from '../tunes.ts';
import { NearestRivals, Standings } from './standings.tsx';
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
      <div class="room-summary">
        <div aria-live="polite">
          <h2>{result?.title ?? describeRace(options, view)}</h2>
          <p class="muted">{result?.reason}</p>
        </div>
        <div class="cluster">
          {!result && view.endsAt && <TimeLeft {...props} />}
          {!result && view.host && <EndButton end={() => room.end()} />}
          {result && view.canStart && <Rematch {...props} />}
        </div>
      </div>
      <Standings {...props} look="large" />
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
  const tiles = useTiles(history, announcer);
  const hasBegun = useHasCome(room, view.startsAt);
  const isTimeUp = useHasCome(room, view.endsAt);
  const isRacing = useRef(false);
  isRacing.current = view.phase === 'playing' && hasBegun && !isTimeUp && !you.finished;
  const slide = useCallback((direction: Direction): void => {
    if (!isRacing.current) return;
    const { moves } = room.view;
    room.play(direction).catch(warnOfRefusal);
    if (room.view.moves > moves) return;
    tiles.nudge(direction);
    announcer.announce(() => tellBlocked(direction, language.value));
  }, []);
  useKeys((event) => {
    const direction = directionOf(event);
    if (direction) slide(direction);
    return direction !== undefined;
  });

  const { state, options } = history;
  const news = resultOf(view, options) ?? pauseOf(history, view, you, isTimeUp);
  return (
    <RoomScreen
      {...props}
      title={view.code}
      help={help}
      header={
        <dl class="scores">
          <Figure label={say(playText).score} value={state.score} showsGain />
          <div>
            <dt>{view.endsAt ? text.timeLeft : text.goal}</dt>
            <dd>{view.endsAt ? <TimeLeft {...props} /> : options.target}</dd>
          </div>
        </dl>
      }
      aspect={options.size.columns / options.size.rows}
      board={
        <>
          <BoardTable board={state.board} view={tiles} />
          {!hasBegun && !news && <Countdown {...props} />}
          <div aria-live="polite">
            {news && (
              <section class={`verdict card${view.winner === view.you ? ' won' : ''}`}>
                <h2>{news.title}</h2>
                <p>{news.reason}</p>
              </section>
            )}
          </div>
        </>
      }
      panel={[
        <Status key="status" announcer={announcer} unseen />,
        <NearestRivals key="rivals" {...props} />,
      ]}
      controls={
        <>
          {view.phase === 'over' && <Rematch {...props} />}
          {saved && (
            <Button label={say(playText).review} icon={REVIEW_ICON} href={reviewAddress(saved)} />
          )}
          {!news && settings.value.directionButtons && <DirectionButtons onPress={slide} />}
        </>
      }
      onSwipe={news ? undefined : slide}
    />
  );
}

/** Animates each next move. After anything else, such as moves from another tab, it draws afresh. */
function useTiles(history: History2048, { announce }: Announcer): TileView {
  const tiles = useMemo(() => new TileView(), []);
  const drawn = useRef<{ history: History2048; cursor: number }>(null);
  const { cursor } = history;
  useLayoutEffect(() => {
    const isNext = drawn.current?.history === history && drawn.current.cursor === cursor - 1;
    drawn.current = { history, cursor };
    if (!isNext) return tiles.reset(history.state.board);
    const [played] = history.transitions(cursor - 1);
    showEvents(tiles, played.events);
    // Only the server knows who wins a race.
    const events = played.events.filter(({ kind }) => kind !== 'won');
    announce(() => tellMove({ ...played, events }, language.value));
    playTune(tuneOf(played.events));
  }, [history, cursor]);
  return tiles;
}

interface News {
  readonly title: string;
  readonly reason: string;
}

function resultOf(view: RoomView, { target }: GameOptions): News | undefined {
  if (view.phase !== 'over') return undefined;
  const text = say(raceText);
  const { name = '', score = 0, tile = 0 } = view.players.find(({ rank }) => rank === 1) ?? {};
  if (!view.winner) return { title: text.draw, reason: text.equal({ score }) };
  const title = view.winner === view.you ? text.youWin : text.wins({ name });
  if (view.race?.kind !== 'tile') return { title, reason: text.best({ score }) };
  return {
    title,
    reason: tile >= target ? text.first({ target }) : text.nobody({ target, score }),
  };
}

/** Why a racer can't move, while the race has no result yet. */
function pauseOf(
  { state }: History2048,
  { race }: RoomView,
  { finished }: PlayerView,
  isTimeUp: boolean,
): News | undefined {
  const text = say(raceText);
  if (isTimeUp) return { title: text.timeUp, reason: text.counting };
  if (!finished) return undefined;
  if (race?.kind === 'tile' && state.won) {
    return { title: text.made({ target: state.target }), reason: text.counting };
  }
  return { title: state.over ? say(playText).over : text.skipped, reason: text.notDecided };
}

function Countdown({ room, view }: RoomProps): VNode {
  const seconds = useSecondsUntil(room, view.startsAt ?? 0);
  return (
    <p class="countdown" role="timer" aria-live="assertive">
      <span key={seconds}>{seconds || ''}</span>
    </p>
  );
}

function TimeLeft({ room, view: { startsAt, endsAt, phase } }: RoomProps): VNode {
  const text = say(raceText);
  const length = ((endsAt ?? 0) - (startsAt ?? 0)) / 1000;
  const left = Math.min(useSecondsUntil(room, endsAt ?? 0), length);
  const seconds = phase === 'over' ? 0 : left;
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const long = days > 0 ? text.daysLeft({ days, hours }) : text.hoursLeft({ hours });
  return (
    <span role="timer" class={`time-left${seconds > 0 && seconds <= 10 ? ' urgent' : ''}`}>
      {seconds > HOUR ? long : clock}
    </span>
  );
}
