// The card that tells of a win or of the game's end, and what to do next.

import type { VNode } from 'preact';
import { dailyResult } from '#2048/game';
import { playText } from '#locales/2048';
import { endingText } from '#locales/2048-menu';
import { commonText } from '#locales/page';
import { formatAddress, fullLink } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { copyText } from '#web/kit/files';
import { language, say } from '#web/kit/settings';
import { ReviewButton } from './link-buttons.tsx';

import type { Session2048 } from './types.ts';
import './ending.css';

interface EndingProps {
  readonly session: Session2048;
  readonly onPlayAgain: () => void;
  readonly onKeepGoing: () => void;
}

export function EndingCard(props: EndingProps): VNode {
  const text = say(endingText);
  const { over, won, score, moves } = props.session.state;
  return (
    <section class={`ending card cluster${won ? ' victory' : ''}`}>
      <h2 class="large">{over ? text[won ? 'overAfterWin' : 'over'] : text.won}</h2>
      <p class="tiny grow">{say(playText).tally({ score, moves })}</p>
      <div class="row filled">
        {over ? (
          <AfterGame {...props} />
        ) : (
          <Button look="primary" label={text.keepGoing} onClick={props.onKeepGoing} />
        )}
      </div>
    </section>
  );
}

function AfterGame({ session, onPlayAgain }: EndingProps): VNode {
  const text = say(endingText);
  const replay = formatAddress('2048/replay', { game: session.id.value });
  const result = dailyResult(session.history, language.value);
  const { seed } = session.history;
  const link = fullLink(formatAddress('2048', { seed }));
  const copy = (): Promise<void> => copyText(`${result}\n${link}`);
  return (
    <>
      {result ? (
        <Button look="primary" label={text.retry} href={formatAddress('2048', { seed, new: 1 })} />
      ) : (
        <Button look="primary" label={text.again} onClick={onPlayAgain} />
      )}
      <ReviewButton game={session.id.value} />
      {result ? (
        <Button label={text.copyResult} icon={ICONS.copy} iconOnly onClick={copy} />
      ) : (
        <Button label={say(commonText).replay} icon={ICONS.replay} iconOnly href={replay} />
      )}
    </>
  );
}
