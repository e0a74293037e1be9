import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { AnyHistory } from '#core/history';
import { replayText } from '#locales/games';
import { commonText } from '#locales/page';
import { Replay } from '#play/replay';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { Choice, Toggle } from '#web/kit/fields';
import { useKeys } from '#web/kit/keys';
import { GamesButton, SettingsButton } from '#web/kit/page-frame';
import type { Archive, GamePlugin, Host } from '#web/kit/plugin';
import { formatNumber, say } from '#web/kit/settings';
import './replay.css';

const SPEEDS = [0.5, 1, 2, 8, 64];
const FIRST_ICON = 'M6 5v14M18 6l-8 6 8 6z';
const LAST_ICON = 'M18 5v14M6 6l8 6-8 6z';

/** About what a tall screen has room for. */
const MOVES_LISTED = 16;

export async function loadReplayPage(
  plugin: GamePlugin,
  host: Host,
  query: URLSearchParams,
): Promise<VNode> {
  const [archive, history] = await Promise.all([plugin.loadArchive(), host.load(query)]);
  return <ReplayPage archive={archive} history={history} host={host} query={query} />;
}

interface ReplayPageProps {
  readonly archive: Archive;
  readonly history: AnyHistory;
  readonly host: Host;
  readonly query: URLSearchParams;
}

function ReplayPage({ archive, history, host, query }: ReplayPageProps): VNode {
  const start = Math.trunc(Number(query.get('move'))) || 0;
  const [, setDrawn] = useState({});
  const redraw = (): void => setDrawn({});
  const replay = useMemo(
    () => new Replay(history, { requestFrame, changed: redraw }, archive.replayMoveMs, start),
    [],
  );
  useLayoutEffect(() => () => replay.pause(), []);
  useKeys(({ key }) => pressKey(replay, key));
  const adjust = (pace: Partial<Pick<Replay, 'speed' | 'isRealTime'>>): void => {
    Object.assign(replay, pace);
    redraw();
  };
  const { cursor } = replay;
  const transition = replay.hasStepped ? replay.lastMove : undefined;
  const shown = { history, state: history.state, transition };
  const playOn = (): void => {
    replay.pause();
    host.playOn(history, cursor);
  };
  // Back from wherever the action leads, the replay opens at this move.
  const rememberMove = (): void =>
    replaceAddress(
      formatAddress(`${history.game.id}/replay`, { ...Object.fromEntries(query), move: cursor }),
    );
  return (
    <BoardScreen
      title={say(commonText).replay}
      tools={
        <>
          <IconButton label={say(replayText).playOn} icon={ICONS.branch} onClick={playOn} />
          <GamesButton />
          <SettingsButton />
        </>
      }
      header={<archive.ReplayHeader {...shown} />}
      board={<archive.ReplayBoard {...shown} />}
      aspect={archive.aspect(history.options)}
      panel={
        <>
          <RecentMoves archive={archive} history={history} cursor={cursor} />
          <Timeline
            replay={replay}
            told={transition && archive.tell(transition)}
            onSpeed={(speed) => adjust({ speed })}
          />
          {archive.ReplayAction && (
            <div class="replay-extras row spread small">
              <span onClick={rememberMove}>
                <archive.ReplayAction {...shown} />
              </span>
              {replay.hasTimes && (
                <Toggle
                  label={say(replayText).realTime}
                  value={replay.isRealTime}
                  onChange={(isRealTime) => adjust({ isRealTime })}
                />
              )}
            </div>
          )}
        </>
      }
      controls={transportButtons(replay)}
    />
  );
}

function requestFrame(frame: () => void): () => void {
  const request = requestAnimationFrame(frame);
  return () => cancelAnimationFrame(request);
}

function pressKey(replay: Replay, key: string): boolean {
  if (key === 'ArrowLeft') replay.seek(replay.cursor - 1);
  else if (key === 'ArrowRight') replay.seek(replay.cursor + 1);
  else if (key === 'Home') replay.seek(0);
  else if (key === 'End') replay.seek(replay.length);
  else if (key === ' ') replay.playOrPause();
  else return false;
  return true;
}

interface TimelineProps {
  readonly replay: Replay;
  /** What the latest step did. */
  readonly told: string | undefined;
  readonly onSpeed: (speed: number) => void;
}

function Timeline({ replay, told, onSpeed }: TimelineProps): VNode {
  const text = say(replayText);
  const { cursor, isPlaying } = replay;
  const place = text.place({ move: formatNumber(cursor), moves: formatNumber(replay.length) });
  return (
    <div class="timeline stack">
      {/* A screen reader couldn't keep up with the playing. */}
      <p
        role="status"
        class="status muted small truncated"
        aria-live={isPlaying ? 'off' : 'polite'}
      >
        {(!isPlaying && told) || place}
      </p>
      <input
        type="range"
        aria-label={text.move}
        aria-valuetext={place}
        max={replay.length}
        value={cursor}
        onInput={({ currentTarget }) => replay.seek(currentTarget.valueAsNumber)}
      />
      <Choice
        label={text.speed}
        value={replay.speed}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChange={onSpeed}
      />
    </div>
  );
}

function transportButtons(replay: Replay): VNode {
  const text = say(replayText);
  const { cursor, isPlaying } = replay;
  const jump = (label: string, icon: string, to: number): VNode => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      disabled={to === cursor || to < 0 || to > replay.length}
      onClick={() => replay.seek(to)}
    />
  );
  return (
    <>
      {jump(text.first, FIRST_ICON, 0)}
      {jump(text.back, ICONS.left, cursor - 1)}
      <Button
        look="primary"
        label={isPlaying ? text.pause : text.play}
        icon={isPlaying ? ICONS.pause : ICONS.play}
        disabled={replay.length === 0}
        onClick={() => replay.playOrPause()}
      />
      {jump(text.forward, ICONS.right, cursor + 1)}
      {jump(text.last, LAST_ICON, replay.length)}
    </>
  );
}

interface RecentMovesProps {
  readonly archive: Archive;
  readonly history: AnyHistory;
  readonly cursor: number;
}

/** The moves that led to the position, newest first. */
function RecentMoves({ archive, history, cursor }: RecentMovesProps): VNode {
  const latest = [...history.transitions(Math.max(0, cursor - MOVES_LISTED))].reverse();
  return (
    <ol class="recent-moves muted small wrapped" aria-label={say(replayText).recent}>
      {latest.map((transition, back) => (
        <li key={back}>
          <b class="numeric">{formatNumber(cursor - back)}</b>{' '}
          <span>{archive.tell(transition)}</span>
        </li>
      ))}
    </ol>
  );
}
