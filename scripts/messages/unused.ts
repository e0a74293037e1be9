import { flatten, type Tree } from './read.ts';

/**
 * The keys that no source names. A key counts where a file that imports its section names it. Where
 * such a file looks keys up by a variable, or lists them all, so does a quoted word anywhere.
 */
export function findUnused(
  english: Readonly<Record<string, Tree>>,
  sources: readonly string[],
): string[] {
  const quoted = new Set(
    sources.flatMap((it) => it.match(/(?<=['"])[\w-]+(?=['"])|\w+(?=\??:)/g) ?? []),
  );
  return [...flatten(english).keys()].filter((path) => {
    const [topic, section, key, inner] = path.split('.');
    // A note's code may be made from a variable, or be passed on by a helper.
    if (section === 'notes') return !quoted.has(key);
    const name = section === 'errors' ? 'refuse' : `${section}Text`;
    const imported = new RegExp(`\\b${name}\\b[^}]*\\} from '#locales/${topic}'`);
    const users = sources.filter((source) => imported.test(source)).join('\n');
    const has = (pattern: string): boolean => new RegExp(pattern).test(users);
    const isLookedUp = has('([Tt]ext|say|names|\\)(\\?\\.)?)\\[') && quoted.has(key);
    if (!has(`\\b${key}\\b`)) return !isLookedUp;
    return inner !== undefined && !has(`\\b${inner}\\b|\\b${key}(\\[|\\)|,| as )`);
  });
}
