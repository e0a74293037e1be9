import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compile } from './messages/compile.ts';
import { readLocales } from './messages/read.ts';

const [source = 'locales', output = 'src/i18n/generated'] = process.argv.slice(2);
const files = compile(readLocales(source));
rmSync(output, { recursive: true, force: true });
for (const [path, text] of files) {
  mkdirSync(dirname(join(output, path)), { recursive: true });
  writeFileSync(join(output, path), text);
}
