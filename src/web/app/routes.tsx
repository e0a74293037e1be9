import type { VNode } from 'preact';
import { quote } from '#core/text';
import { refuse } from '#locales/page';
import { type Address, parseAddress } from '#web/kit/address';
import { ErrorPage, screen, show } from './app.tsx';
import { loadPlugin } from './games.ts';
import { followLink, hostFor, PlayPage } from './host.tsx';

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
  if (route === '') return (await import('./home/home-page.tsx')).loadHomePage();
  if (route === 'games') return (await import('./games-list/games-page.tsx')).loadGamesPage();
  const name = path.slice(1).join('/');
  if (path[0] === 'room') return (await import('./rooms/room-page.tsx')).loadRoomPage(name);

  const plugin = await loadPlugin(path[0]);
  if (plugin ? name === 'together' : route === 'together') {
    return (await import('./rooms/together-page.tsx')).loadTogetherPage(plugin, query);
  }
  if (plugin && name === '') {
    return <PlayPage plugin={plugin} session={await followLink(plugin, query)} />;
  }
  if (plugin && name === 'replay') {
    const { loadReplayPage } = await import('./replay/replay-page.tsx');
    return loadReplayPage(plugin, hostFor(plugin), query);
  }
  const module = await plugin?.loadPage(name);
  if (plugin && module) return <module.Page query={query} host={hostFor(plugin)} />;
  throw refuse('no-such-page', { path: quote(route) });
}
