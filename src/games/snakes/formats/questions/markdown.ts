// The Markdown in a typed list, as note-taking and chat programs write it.
import { type Line, linesOf } from './separators.ts';

export interface Block extends Line {
  /** It is all the lines between two fences, with their indentation. */
  readonly isCode?: boolean;
}

export const HEADING = /^#{1,6} (?!of )/;
const FRONT_MATTER = /^---\n(?:(?:[\w-]+:| |- ).*\n){1,40}---\n/;
const FENCE = /^\s*```[\w+#-]*$/;
const PICTURE = /!\[[^\][\n]{0,200}\]\([^()\n]*\)/g;

/** Its lines and its blocks of code, and the numbers of the lines that had a picture. */
export function blocksOf(source: string): { blocks: Block[]; pictured: number[] } {
  const lines = linesOf(source.replace(FRONT_MATTER, (matter) => matter.replace(/.+/g, '')));
  const [blocks, pictured]: [Block[], number[]] = [[], []];
  const fences = [...lines.keys()].filter((at) => FENCE.test(lines[at].text));
  for (let [at, fence] = [0, 0]; at < lines.length; at++) {
    const { text, line } = lines[at];
    if (at === fences[fence] && fence + 1 < fences.length) {
      const code = lines.slice(at + 1, fences[fence + 1]).map((each) => each.text);
      if (code.length > 0) blocks.push({ text: code.join('\n'), line, isCode: true });
      [at, fence] = [fences[fence + 1], fence + 2];
      continue;
    }
    const words = text.replace(PICTURE, '');
    if (words !== text) pictured.push(line);
    blocks.push({ text: words, line });
  }
  return { blocks, pictured };
}

export function withoutMarkdown(text: string): string {
  return text
    .replace(HEADING, '')
    .replace(/(?<![\w*])\*\*(?![\s*])(.+?)\*\*/g, '$1')
    .trim();
}
