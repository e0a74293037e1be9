// Joins the compiled command and its packages into a few files, because loading modules one by one
// is most of a short command's time. The library and the command's threads stay as compiled.
import { chmodSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { build, normalizePath, type Plugin } from 'vite';
import { LOCALES } from '#locales/languages';

const DIST = normalizePath(resolve('dist'));
const MAIN = `${DIST}/terminal/cli/main.js`;

/** A module goes on finding the files beside it, such as a thread's script, from where it was. */
const keepModuleUrls: Plugin = {
  name: 'keep-module-urls',
  transform(code, id) {
    if (!id.startsWith(DIST) || !code.includes('import.meta.url')) return undefined;
    const path = JSON.stringify(normalizePath(relative(dirname(MAIN), id)));
    return code.replaceAll('import.meta.url', `new URL(${path}, import.meta.url).href`);
  },
};

/** The library can word notes in every language, but the command need not load those it never speaks. */
const spokenLanguagesOnly: Plugin = {
  name: 'spoken-languages-only',
  load(id) {
    const language = /\/generated\/text\/([^/]+)\//.exec(id)?.[1];
    return language && !LOCALES.includes(language) ? 'export default {};' : undefined;
  },
};

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  plugins: [keepModuleUrls, spokenLanguagesOnly],
  // The server's packages stay outside, so that an install can take their security fixes.
  ssr: {
    noExternal: true,
    external: ['ipaddr.js', 'libsql', 'pg', 'proxy-addr', 'sirv', 'socket.io'],
  },
  build: {
    ssr: MAIN,
    outDir: dirname(MAIN),
    emptyOutDir: false,
    target: 'node20.19',
    license: { fileName: 'licenses.md' },
    rolldownOptions: { output: { comments: false, chunkFileNames: 'bundled-[name].js' } },
  },
});
chmodSync(MAIN, 0o755);
