import '#web/kit/styles/base.css';
import '#web/kit/styles/button.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { InputError } from '#core/input-error';
import { warnOf } from '#web/kit/notices';
import {
  chosenLanguage,
  language,
  reducedMotion,
  settings,
  showChosenLanguage,
} from '#web/kit/settings';
import { guardDoubleTaps } from '#web/kit/single-taps';
import { App } from './app.tsx';
import { openAddress } from './routes.tsx';
import { finishLastWrites, leaveLastWrites } from './storage/autosave.ts';

effect(() => {
  const root = document.documentElement;
  root.lang = language.value === 'zh' ? 'zh-Hans' : language.value;
  root.dataset.theme = settings.value.theme;
  root.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
});

render(<App />, document.body);
guardDoubleTaps();
addEventListener('error', ({ error }) => error instanceof InputError && warnOf(error));
addEventListener('pagehide', leaveLastWrites);

const recovered = showChosenLanguage().then(finishLastWrites);
chosenLanguage.subscribe(() => void showChosenLanguage().catch(warnOf));
const open = (): Promise<void> => recovered.then(openAddress);
addEventListener('hashchange', () => void open());

// The worker fetches the rest of the app, so it waits until the first page is up.
void open().then(() => {
  // Where workers are forbidden, the app still works online.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
});
