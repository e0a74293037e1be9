import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { formatChallenge } from '#2048/formats/challenge';
import type { History2048 } from '#2048/game';
import { LONGEST_LINK } from '#core/packed-text';
import type { Localized } from '#i18n/text';
import { playText } from '#locales/2048';
import { sendText } from '#locales/challenge';
import { formatAddress, fullLink, othersCanReach } from '#web/kit/address';
import { LinkField } from '#web/kit/menu/share-dialog';
import { explain } from '#web/kit/notices';
import { Problem } from '#web/kit/problem';
import { keepName, recall } from '#web/kit/room/memory';
import { NameField } from '#web/kit/room/name-field';
import { SendButton } from '#web/kit/room/send-button';
import { say } from '#web/kit/settings';
import { BoardPicture } from '../board/board.tsx';

export function SendForm({ history }: { readonly history: History2048 }): VNode {
  const text = say(sendText);
  const { board, score, moves } = history.state;
  const name = useSignal(recall().name);
  const made = useSignal<{ link?: string; problem?: Localized }>({});
  useLayoutEffect(() => {
    const typed = name.value;
    keepName(typed);
    void formatChallenge(history, typed)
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
      <div class="challenge-game">
        <div>
          <BoardPicture board={board} />
        </div>
        <h2>{say(playText).tally({ score, moves })}</h2>
      </div>
      <p class="muted">{text.about}</p>
      <NameField label={text.name} name={name} />
      {link && <LinkField key={link} label={text.link} makeLink={async () => link} />}
      {link && link.length <= LONGEST_LINK && <SendButton label={text.send} link={link} />}
      {!othersCanReach(location.href) && <p class="muted">{text.ownComputer}</p>}
    </>
  );
}
