import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { loadRecord } from '#core/record';
import { SavingHost } from '../host.ts';
import { PlayScreen } from '../play-screen.ts';
import { Store } from '../saves/store.ts';

/** An empty folder of saves, with the warnings that it has given. */
export function emptyStore() {
  const folder = mkdtempSync(join(tmpdir(), 'slideclimb-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const warnings: string[] = [];
  return { folder, warnings, store: new Store((warning) => warnings.push(warning('en')), folder) };
}

export function reopen(view, store, id) {
  return store.open(id, ({ record, bookmark }) => ({
    history: loadRecord(view.game, record),
    bookmark,
  }));
}

/** A play screen with no terminal: press keys, and read what it shows. */
export function openScreen(view, opening, { store = emptyStore().store, language = 'en' } = {}) {
  const host = new SavingHost(view, opening, { store, saved: store.list(), language });
  const screen = new PlayScreen(host, () => {});
  onTestFinished(() => screen.close());
  return { host, session: host.session, store, screen, ...operate(screen) };
}

export function operate(screen) {
  return {
    press: (keys: string) => {
      for (const key of keys.split(' ')) {
        const character = key === 'space' ? ' ' : key;
        if (character.length > 1 || !screen.type?.(character)) screen.press(key);
      }
    },
    text: (width = 80, height = 24) =>
      stripVTControlCharacters(screen.draw({ width, height }).join('\n')),
  };
}
