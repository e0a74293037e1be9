// Browsers may clear a site's storage unless they have agreed to keep it. Safari does after a week away.
import { phrase } from '#i18n/text';
import { listText } from '#locales/games';
import { notify, warnOf } from '#web/kit/notices';

const TOLD_KEY = 'slideclimb.told-of-clearing';

/** Over plain HTTP there is nobody to ask. */
export async function mayBeCleared(): Promise<boolean> {
  return !(await navigator.storage?.persisted?.().catch(() => false));
}

/** Once, when the first game has ended: by then there is something to lose, and no move to disturb. */
export async function tellOfClearing(): Promise<void> {
  if (!(await mayBeCleared()) || localStorage.getItem(TOLD_KEY)) return;
  localStorage.setItem(TOLD_KEY, 'yes');
  notify(phrase(listText, 'mayBeCleared'), {
    label: phrase(listText, 'export'),
    run: () =>
      import('../transfer.ts').then(({ exportEverything }) => exportEverything()).catch(warnOf),
  });
}
