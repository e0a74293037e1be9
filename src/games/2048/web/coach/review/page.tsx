import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { READERS_2048 } from '#2048/formats/foreign';
import { parseGames } from '#2048/formats/game-file';
import type { History2048 } from '#2048/game';
import { reviewAddress } from '#2048/web/link';
import { sizeName } from '#2048/web/scores';
import type { Host2048, PageProps2048 } from '#2048/web/types';
import { unpackBinary } from '#core/game-file';
import type { Localized } from '#i18n/text';
import { playText } from '#locales/2048';
import { refuse, reviewText } from '#locales/review';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { textOf } from '#web/kit/files';
import { ICONS } from '#web/kit/icon';
import { Intake } from '#web/kit/intake/intake';
import { PageFrame } from '#web/kit/page-frame';
import { Problem } from '#web/kit/problem';
import { say } from '#web/kit/settings';
import './review.css';
import { useLayoutEffect } from 'preact/hooks';
import { explain } from '#web/kit/notices';
import { Reviewer } from './reviewer.tsx';

/** `#/2048/review` asks for a game. With `game` or `record` it reviews that one. */
export function Page({ query, host }: PageProps2048): VNode | undefined {
  const namesGame = query.has('game') || query.has('record');
  const history = useSignal<History2048>();
  const problem = useSignal<Localized>();
  useLayoutEffect(() => {
    if (!namesGame) return;
    host.load(query).then(
      (loaded) => {
        if (loaded.cursor > 0) history.value = loaded;
        else problem.value = refuse('no-moves').text;
      },
      (error) => (problem.value = explain(error)),
    );
  }, []);
  if (!namesGame || problem.value) return <OpenGame host={host} problem={problem.value} />;
  return history.value && <Reviewer history={history.value} host={host} query={query} />;
}

interface OpenGameProps {
  readonly host: Host2048;
  /** Why the game that the address named is not on screen. */
  readonly problem?: Localized;
}

function OpenGame({ host, problem }: OpenGameProps): VNode {
  const text = say(reviewText);
  const choices = useSignal<readonly History2048[]>([]);
  // It is kept first, so that the review has an address that outlives a reload.
  const open = async (history: History2048): Promise<void> => {
    if (history.cursor === 0) throw refuse('no-moves');
    location.hash = reviewAddress(await host.keep(history));
  };
  const read = async (input: Uint8Array | string): Promise<void> => {
    const games = parseGames(await textOf(unpackBinary(READERS_2048, input)));
    if (games.length === 1) await open(games[0]);
    else choices.value = games.toReversed();
  };
  return (
    <PageFrame title={say(playText).reviewGame}>
      <div class="open-game card stack">
        <Problem text={problem} />
        <p>{text.invitation}</p>
        <Intake onInput={read} />
        <Button label={text.fromList} icon={ICONS.list} href={formatAddress('games')} />
      </div>
      {choices.value.length > 0 && (
        <Dialog title={text.whichGame} onClose={() => (choices.value = [])}>
          <div class="menu">
            {choices.value.map((history) => (
              <Button
                key={history}
                look="listed"
                label={nameOf(history)}
                disabled={history.cursor === 0}
                onClick={() => open(history)}
              />
            ))}
          </div>
        </Dialog>
      )}
    </PageFrame>
  );
}

function nameOf({ state }: History2048): string {
  return `${sizeName(state.board)} · ${say(playText).tally({ score: state.score, moves: state.moves })}`;
}
