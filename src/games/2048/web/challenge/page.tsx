// `from` holds a friend's challenge, to play against. `game` names a save, to send as one.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseChallenge } from '#2048/formats/challenge';
import { duelText } from '#locales/challenge';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import type { PageProps2048 } from '../types.ts';
import { Duel } from './duel.tsx';
import { SendForm } from './send-form.tsx';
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
  if (packed === null) return <SendPage history={await host.load(query)} />;
  const challenge = await parseChallenge(packed);
  return (
    <Duel challenge={challenge} session={await host.open(challenge.options, challenge.seed)} />
  );
}

function SendPage(props: Parameters<typeof SendForm>[0]): VNode {
  return (
    <PageFrame title={say(duelText).title}>
      <div class="card stack challenge-card">
        <SendForm {...props} />
      </div>
    </PageFrame>
  );
}
