// The layers of the source, and the lint rule that keeps imports running one way between them.
// This file is JavaScript because the linter loads it with no build step.
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';

/**
 * A layer is a path in src/, where `game` stands for each folder of src/games. It may import the
 * layers listed beside it, and whatever those may import. No game imports another.
 */
// biome-ignore format: The columns are aligned to be read as a table.
const LAYERS = {
  'i18n':                 [],
  'core':                 ['i18n'],
  'play':                 ['core'],
  'online':               ['play'],
  'online/server':        ['online', 'node'],
  'web/kit':              ['online'],
  'terminal/kit':         ['play', 'node'],

  'game/rules':           ['core'],
  'game':                 ['game/rules', 'play'],
  'game/engine':          ['game'],
  'game/endgame':         ['game/engine'],
  'game/endgame/node':    ['game/endgame', 'node'],
  'game/engine/training': ['game/endgame/node'],
  'game/bots':            ['game/engine'],
  'game/coach':           ['game/endgame'],
  'game/progress':        ['game/coach'],
  'game/analysis':        ['game/bots', 'game/endgame'],
  'game/generator':       ['game/analysis'],
  'game/drawing':         ['game'],
  'game/index':           ['game/progress', 'game/generator', 'game/drawing'],
  'game/room':            ['game', 'online'],
  'game/room/referee':    ['game/room', 'node'],
  'game/web':             ['game/index', 'game/room', 'web/kit'],
  'game/terminal':        ['game/index', 'game/engine/training', 'terminal/kit'],

  'online/index':         ['game/room'],
  'web/app':              ['game/web'],
  'terminal/cli':         ['game/terminal', 'game/room/referee', 'online/server'],
};

const ROOT = join(import.meta.dirname, '..');
const { paths } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8')).compilerOptions;

/** A file's layer is the longest one that begins its path. */
function placeOf(file) {
  const path = relative(join(ROOT, 'src'), file).replaceAll('\\', '/');
  const parts = path.replace(/^games\/[^/]+/, 'game').split(/[/.]/);
  const layer = [3, 2, 1]
    .map((depth) => parts.slice(0, depth).join('/'))
    .find((name) => name in LAYERS);
  return { layer, game: /^games\/([^/]+)/.exec(path)?.[1] };
}

/** Undefined for a package. */
function placeOfImport(name, importer) {
  if (name.startsWith('node:')) return { layer: 'node' };
  if (name.startsWith('.')) return placeOf(join(dirname(importer), name));
  const [area, ...rest] = name.split('/');
  const [pattern] = paths[`${area}/*`] ?? [];
  return pattern && placeOf(join(ROOT, pattern.replace('*', rest.join('/'))));
}

function mayImport(layer, other) {
  return layer === other || (LAYERS[layer] ?? []).some((below) => mayImport(below, other));
}

function faultOf(name, importer) {
  if (name.startsWith('../../')) return 'Name a distant file by its area, as in #core/game.';
  const [from, to] = [placeOf(importer), placeOfImport(name, importer)];
  if (!to) return undefined;
  if (from.game && to.game && from.game !== to.game) return 'No game imports another.';
  if (mayImport(from.layer, to.layer)) return undefined;
  return `The layer ${from.layer} may not import ${to.layer}: see scripts/layers.js.`;
}

function create(context) {
  const check = ({ source }) => {
    const message = source?.value && faultOf(source.value, context.filename);
    if (message) context.report({ node: source, message });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportAllDeclaration: check,
    ExportNamedDeclaration: check,
  };
}

export default { meta: { name: 'layers' }, rules: { imports: { create } } };
