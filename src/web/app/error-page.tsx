import type { VNode } from 'preact';
import { appText } from '#locales/page';
import { formatAddress } from '#web/kit/address';
import { Button } from '#web/kit/button';
import { explain } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { say } from '#web/kit/settings';

export function ErrorPage({ error }: { readonly error: unknown }): VNode {
  const text = say(appText);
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
