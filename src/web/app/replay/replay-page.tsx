import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { AnyHistory } from '#core/history';
import { replayText } from '#locales/games';
import { commonText } from '#locales/page';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { BoardScreen } from '#web/kit/board-screen';
import { Button } from '#web/kit/button';
import { Choice, Toggle } from '#web/kit/fields';
import { ICONS } from '#web/kit/icon';
import { useKeys } from '#web/kit/keys';
import type { Archive, GamePlugin, Host } from '#web/kit/plugin';
import { formatNumber, say } from '#web/kit/settings';
import { GamesButton, SettingsButton } from '#web/kit/top-bar';
import { Playback } from './playback.ts';
import './replay.css';

const SPEEDS = [0.5, 1, 2, 8, 64];
const FIRST_ICON = 'M6 5v14M18 6l-8 6 8 6z';
const LAST_ICON = 'M18 5v14M6 6l8 6-8 6z';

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
  const playback = useMemo(() => new Playback(history, archive.replayMoveMs, start), []);
  useLayoutEffect(() => () => playback.pause(), []);
  useKeys(({ key }) => pressKey(playback, key));
  const { cursor, state, transition } = playback.shown.value;
  const shown = { history, state, transition };
  const playOn = (): void => {
    playback.pause();
    host.playOn(history, cursor);
  };
  // Back from wherever the action leads, the replay opens at this move.
  const keepPlace = (): void =>
    replaceAddress(
      formatAddress(`${history.game.id}/replay`, { ...Object.fromEntries(query), move: cursor }),
    );
  return (
    <BoardScreen
      title={say(commonText).replay}
      tools={
        <>
          <Button
            label={say(replayText).playOn}
            icon={ICONS.branch}
            iconOnly
            look="quiet"
            onClick={playOn}
          />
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
          <Timeline playback={playback} archive={archive} />
          {archive.ReplayAction && (
            <div class="replay-extras">
              <span onClick={keepPlace}>
                <archive.ReplayAction {...shown} />
              </span>
              {playback.hasTimes && (
                <Toggle
                  label={say(replayText).realTime}
                  value={playback.isRealTime.value}
                  onChange={(isOn) => (playback.isRealTime.value = isOn)}
                />
              )}
            </div>
          )}
        </>
      }
      controls={<Transport playback={playback} />}
    />
  );
}

function pressKey(playback: Playback, key: string): boolean {
  if (key === 'ArrowLeft') playback.step(-1);
  else if (key === 'ArrowRight') playback.step(1);
  else if (key === 'Home') playback.seek(0);
  else if (key === 'End') playback.seek(playback.length);
  else if (key === ' ') playback.toggle();
  else return false;
  return true;
}

function Timeline({ playback, archive }: { playback: Playback; archive: Archive }): VNode {
  const text = say(replayText);
  const { cursor, transition } = playback.shown.value;
  const place = text.place({ move: formatNumber(cursor), moves: formatNumber(playback.length) });
  const isPlaying = playback.isPlaying.value;
  return (
    <div class="timeline">
      {/* A screen reader couldn't keep up with the playing. */}
      <p role="status" class="status muted" aria-live={isPlaying ? 'off' : 'polite'}>
        {transition && !isPlaying ? archive.tell(transition) : place}
      </p>
      <input
        type="range"
        aria-label={text.move}
        aria-valuetext={place}
        max={playback.length}
        value={cursor}
        onInput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <Choice
        label={text.speed}
        value={playback.speed.value}
        options={SPEEDS.map((speed) => [speed, `${speed}×`])}
        onChange={(speed) => (playback.speed.value = speed)}
      />
    </div>
  );
}

function Transport({ playback }: { readonly playback: Playback }): VNode {
  const text = say(replayText);
  const { cursor } = playback.shown.value;
  const isPlaying = playback.isPlaying.value;
  const jump = (label: string, icon: string, to: number): VNode => (
    <Button
      label={label}
      icon={icon}
      iconOnly
      disabled={to === cursor || to < 0 || to > playback.length}
      onClick={() => playback.seek(to)}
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
        disabled={playback.length === 0}
        onClick={() => playback.toggle()}
      />
      {jump(text.forward, ICONS.right, cursor + 1)}
      {jump(text.last, LAST_ICON, playback.length)}
    </>
  );
}

/** About what a tall screen has room for. */
const MOVES_LISTED = 16;

interface RecentMovesProps {
  readonly archive: Archive;
  readonly history: AnyHistory;
  readonly cursor: number;
}

/** The moves that led to the position, newest first. */
function RecentMoves({ archive, history, cursor }: RecentMovesProps): VNode {
  const latest = [...history.transitions(Math.max(0, cursor - MOVES_LISTED))].reverse();
  return (
    <ol class="recent-moves muted" aria-label={say(replayText).recent}>
      {latest.map((transition, back) => (
        <li key={back}>
          <b>{formatNumber(cursor - back)}</b> <span>{archive.tell(transition)}</span>
        </li>
      ))}
    </ol>
  );
}
