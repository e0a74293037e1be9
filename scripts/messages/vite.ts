import { resolve } from 'node:path';
import type { Plugin } from 'vite';

const GENERATED = 'src/i18n/generated';

/** Chooses the form that `#locales/…` takes: see compile.ts. */
export function topicsAs(form: 'downloaded' | 'wordless'): Plugin {
  return {
    name: 'topics',
    enforce: 'pre',
    resolveId: (id) =>
      id.startsWith('#locales/') ? resolve(GENERATED, form, `${id.split('/')[1]}.ts`) : undefined,
  };
}

/** Makes each `import()` in the source wait for the text that its modules need. */
export const waitForText: Plugin = {
  name: 'wait-for-text',
  transform(code, id) {
    if (!/\/src\/(web|games)\/.*\.tsx?$/.test(id)) return undefined;
    const waiting = code.replace(/\bimport\(["'][^"']+["']\)/g, '$&.then(__withText)');
    if (waiting === code) return undefined;
    return {
      code: `${waiting}\nimport { withText as __withText } from '#i18n/download';`,
      map: null,
    };
  },
};
