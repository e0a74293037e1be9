import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Translated } from '../../../../../core/language.ts';
import { formatAddress } from '../../../../../ui/address.ts';
import { Button } from '../../../../../ui/button.tsx';
import { Dialog } from '../../../../../ui/dialog.tsx';
import { ICONS } from '../../../../../ui/icon.tsx';
import { Intake } from '../../../../../ui/intake/intake.tsx';
import { PageFrame } from '../../../../../ui/page-frame.tsx';
import { Problem } from '../../../../../ui/problem.tsx';
import { say } from '../../../../../ui/settings.ts';
import { readGames } from '../../../formats/game-file.ts';
import type { History2048 } from '../../../game.ts';
import { reviewAddress } from '../../link.ts';
import { messages as game } from '../../messages.ts';
import { sizeName } from '../../scores.tsx';
import type { Host2048 } from '../../types.ts';
import { messages } from './messages.ts';
import './review.css';

interface OpenGameProps {
  readonly host: Host2048;
  /** Why the game that the address named is not on screen. */
  readonly problem?: Translated;
}

export function OpenGame({ host, problem }: OpenGameProps): VNode {
  const text = say(messages);
  const choices = useSignal<readonly History2048[]>([]);
  // It is kept first, so that the review has an address that outlives a reload.
  const open = async (history: History2048): Promise<void> => {
    location.hash = reviewAddress(await host.keep(history));
  };
  const read = async (input: Uint8Array | string): Promise<void> => {
    const games = readGames(input);
    if (games.length === 1) await open(games[0]);
    else choices.value = games.toReversed();
  };
  return (
    <PageFrame title={say(game).reviewGame}>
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
                look="row"
                label={nameOf(history)}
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
  return `${sizeName(state.board)} · ${say(game).tally(state.score, state.moves)}`;
}
