import { effect } from '@preact/signals';
import { render, type VNode } from 'preact';
import { quote } from '#core/input';
import { InputError } from '#core/input-error';
import { refuse } from '#locales/page';
import { type Address, parseAddress, replaceAddress } from '#web/kit/address';
import { warnOf } from '#web/kit/notices';
import {
  chosenLanguage,
  language,
  reducedMotion,
  settings,
  showChosenLanguage,
} from '#web/kit/settings';
import { guardDoubleTaps } from '#web/kit/single-taps';
import { App, ErrorPage, screen, show } from './app.tsx';
import { catchUpWithRooms, loadPlugin } from './games.ts';
import { addressElsewhere, followLink, hostFor, PlayPage } from './host.tsx';
import { finishLastWrites, leaveLastWrites } from './storage/autosave.ts';
import '#web/kit/styles/base.css';
import '#web/kit/styles/button.css';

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
  void catchUpWithRooms();
});

/** Shows the page that the address names, unless another is asked for while it loads. */
export async function openAddress(): Promise<void> {
  const loading = show(null);
  const page = await loadPage(parseAddress(location.hash)).catch((error) => (
    <ErrorPage error={error} />
  ));
  if (screen.peek() === loading) show(page);
}

async function loadPage({ path, query }: Address): Promise<VNode> {
  const route = path.join('/');
  if (route === '') return (await import('./home-page.tsx')).loadHomePage();
  if (route === 'games') return (await import('./games-page.tsx')).loadGamesPage();
  if (route === 'join') {
    const { JoinPage } = await import('./rooms/together-page.tsx');
    return <JoinPage />;
  }
  const name = path.slice(1).join('/');
  if (path[0] === 'room') return (await import('./rooms/room-page.tsx')).loadRoomPage(name, query);

  const plugin = await loadPlugin(path[0]);
  if (plugin ? name === 'together' : route === 'together') {
    return (await import('./rooms/together-page.tsx')).loadTogetherPage(plugin, query);
  }
  if (plugin && name === '') {
    const { hash } = location;
    const session = await followLink(plugin, query);
    const elsewhere = addressElsewhere(session);
    if (!elsewhere) return <PlayPage plugin={plugin} session={session} />;
    if (location.hash === hash) replaceAddress(elsewhere);
    return loadPage(parseAddress(elsewhere));
  }
  if (plugin && name === 'replay') {
    const { loadReplayPage } = await import('./replay-page.tsx');
    return loadReplayPage(plugin, hostFor(plugin), query);
  }
  const module = await plugin?.loadPage(name);
  if (plugin && module) return <module.Page query={query} host={hostFor(plugin)} />;
  throw refuse('no-such-page', { path: quote(route) });
}
