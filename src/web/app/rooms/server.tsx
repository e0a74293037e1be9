// Whether this site has a server for rooms, and what to say where it has none.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { commonText } from '#locales/page';
import { serverText } from '#locales/rooms';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';
import './rooms.css';

const ANSWER_MS = 8000;
const RETRY_MS = 3000;
const COMMAND = 'slideclimb web --host 0.0.0.0';

/** The server is where the app is, whatever its folder. */
export const SERVER = new URL('.', location.href).href;

const healthSchema = v.object({
  status: v.picklist(['ok', 'no-database']),
  /** Where other devices find it, for a page that was opened on the server's own computer. */
  url: v.optional(v.string()),
});

type Health = v.InferOutput<typeof healthSchema> | { status: 'static' | 'silent' };

async function checkHealth(): Promise<Health> {
  try {
    const signal = AbortSignal.timeout(ANSWER_MS);
    const response = await fetch(new URL('health', SERVER), { cache: 'no-store', signal });
    const report: unknown = await response.json().catch(() => undefined);
    if (v.is(healthSchema, report)) return report;
    // A proxy answers for a server that is down.
    return { status: response.status >= 500 ? 'silent' : 'static' };
  } catch {
    return { status: 'silent' };
  }
}

/** Shows its children once the server answers. They get the address that it gives for itself. */
export function WithServer(props: { children: (url?: string) => VNode }): VNode {
  const health = useSignal<Health>();
  useLayoutEffect(() => {
    const status = health.value?.status;
    if (status === 'ok' || status === 'static') return undefined;
    const check = async (): Promise<Health> => (health.value = await checkHealth());
    const timer = setTimeout(check, status ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [health.value]);

  const text = say(serverText);
  if (!health.value) return <Connecting />;
  if (health.value.status === 'ok') return props.children(health.value.url);
  if (health.value.status === 'static') return <NoServer />;
  return (
    <Notice>
      <h2>{text.waiting}</h2>
      <p role="alert">{health.value.status === 'silent' ? text.silent : text.noDatabase}</p>
    </Notice>
  );
}

/** A page with one card. */
export function Notice({ children }: { readonly children: ComponentChildren }): VNode {
  return (
    <PageFrame title={say(commonText).together}>
      <div class="card stack room-notice">{children}</div>
    </PageFrame>
  );
}

export function Connecting(): VNode {
  return (
    <PageFrame title={say(commonText).together}>
      <p class="room-connecting muted">{say(serverText).connecting}</p>
    </PageFrame>
  );
}

function NoServer(): VNode {
  const text = say(serverText);
  return (
    <Notice>
      <h2>{text.needed}</h2>
      <p>{text.howTo}</p>
      <code>{COMMAND}</code>
      <h2>{text.without}</h2>
      <p>{text.challenge}</p>
      <Button label={text.play2048} href={formatAddress('2048')} />
      <p>{text.oneScreen}</p>
      <Button label={text.playSnakes} href={formatAddress('snakes', { players: 2 })} />
    </Notice>
  );
}
