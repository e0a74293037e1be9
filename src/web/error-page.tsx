import type { VNode } from 'preact';
import { formatAddress } from '../ui/address.ts';
import { Button } from '../ui/button.tsx';
import { explain } from '../ui/notices.ts';
import { PageFrame } from '../ui/page-frame.tsx';
import { say } from '../ui/settings.ts';
import { messages } from './messages.ts';

export function ErrorPage({ error }: { readonly error: unknown }): VNode {
  const text = say(messages);
  return (
    <PageFrame title={text.cannotOpen}>
      <div class="card stack error-card">
        <p role="alert">{say(explain(error))}</p>
        <p class="muted">{text.nothingLost}</p>
        <Button look="primary" label={text.goHome} href={formatAddress('')} />
      </div>
    </PageFrame>
  );
}
