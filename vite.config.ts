import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import globalData from '@csstools/postcss-global-data';
import customMedia from 'postcss-custom-media';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { alias } from './scripts/aliases.ts';
import { flatten, readLocales } from './scripts/messages/read.ts';
import { topicsAs, waitForText } from './scripts/messages/vite.ts';

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, since a static host may send no headers. Vite's own server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*>/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

/** What the page says when its script can't run. No language is chosen then, so it has them all. */
const unsupportedNotices: Plugin = {
  name: 'unsupported-notices',
  transformIndexHtml(html) {
    const languages = Object.values(readLocales('locales')).map(({ unsupported }) =>
      flatten(unsupported ?? {}),
    );
    return html.replace(/%(\w+)%/g, (_, key: string) =>
      languages
        .flatMap((texts) => texts.get(`page.${key}`)?.replaceAll('&', '&amp;') ?? [])
        .join('&#10;'),
    );
  },
};

/** Vite gathers the licences of scripts alone. */
const typefaceLicence: Plugin = {
  name: 'typeface-licence',
  generateBundle() {
    const source = readFileSync(
      createRequire(import.meta.url).resolve('@fontsource/outfit/LICENSE'),
    );
    this.emitFile({ type: 'asset', fileName: 'license-outfit.txt', source });
  },
};

/** KaTeX names each font in three formats. Every browser that runs the page reads the first, woff2. */
const woff2Only: Plugin = {
  name: 'woff2-only',
  enforce: 'pre',
  transform: (css, id) =>
    id.endsWith('/katex.min.css')
      ? css.replace(/,url\([^)]+\.(woff|ttf)\) format\("\w+"\)/g, '')
      : undefined,
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: 'Slide & Climb',
    short_name: 'Slide & Climb',
    description: '2048 and Snakes & Ladders',
    background_color: '#123b42',
    theme_color: '#123b42',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: ['any', 'maskable'] },
    ],
  },
  includeManifestIcons: false,
  workbox: {
    // Not the engine's network: the coach fetches and keeps that when it is first wanted.
    globPatterns: ['**/*.{html,js,css,svg,png,woff2,wasm}'],
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    inlineWorkboxRuntime: true,
    clientsClaim: true,
    // A new version waits until every tab of the old one is closed, so it can't interrupt a game.
    skipWaiting: false,
  },
});

const { '#locales': _bundled, ...sourceAlias } = alias;

export default defineConfig({
  base: './',
  plugins: [
    topicsAs('downloaded'),
    waitForText,
    contentSecurityPolicy,
    unsupportedNotices,
    typefaceLicence,
    woff2Only,
    offline,
  ],
  css: {
    postcss: {
      plugins: [globalData({ files: ['src/web/kit/styles/breakpoints.css'] }), customMedia()],
    },
  },
  resolve: { alias: sourceAlias },
  worker: { format: 'es', plugins: () => [topicsAs('wordless')] },
  build: {
    outDir: 'dist/app',
    assetsInlineLimit: 0,
    // The decoder of files is this large, and loads only with the first file.
    chunkSizeWarningLimit: 1500,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
});
