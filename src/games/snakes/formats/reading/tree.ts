// Tokens nested by their brackets.

import { LIMITS } from '#core/limits';
import { quote } from '#core/text';
import { refuse } from '#locales/board-files';
import { at } from './draft.ts';
import { numeral } from './numbers.ts';
import type { Token } from './tokens.ts';

/** Its text and start are those of its opening bracket. */
export interface Group extends Omit<Token, 'type'> {
  readonly type: 'group';
  readonly children: readonly Node[];
}
export type Node = Token | Group;

const CLOSERS: Readonly<Record<string, string | undefined>> = { '{': '}', '[': ']', '(': ')' };

export function nest(tokens: readonly Token[]): Node[] {
  const open: { opener: Token; siblings: Node[] }[] = [];
  let nodes: Node[] = [];
  for (const token of tokens) {
    const bracket = token.type === 'mark' ? token.text : '';
    const innermost = open.at(-1);
    if (CLOSERS[bracket]) {
      open.push({ opener: token, siblings: nodes });
      if (open.length > LIMITS.nesting)
        throw at(token.line, refuse('too-deep', { most: LIMITS.nesting }));
      nodes = [];
    } else if (innermost && bracket === CLOSERS[innermost.opener.text]) {
      innermost.siblings.push({
        ...innermost.opener,
        type: 'group',
        end: token.end,
        children: nodes,
      });
      nodes = innermost.siblings;
      open.pop();
    } else if (bracket === '}' || bracket === ']' || (bracket === ')' && innermost)) {
      // A lone ) may number a list.
      throw at(token.line, refuse('stray-bracket', { bracket: quote(bracket) }));
    } else if (token.type !== 'heading' || !innermost) {
      nodes.push(token);
    }
  }
  const unclosed = open.at(-1)?.opener;
  if (unclosed)
    throw at(unclosed.line, refuse('unclosed-bracket', { bracket: quote(unclosed.text) }));
  return nodes;
}

export function isGroup(node: Node): node is Group {
  return node.type === 'group';
}

export function isMark(node: Node | undefined, ...marks: string[]): boolean {
  return node?.type === 'mark' && marks.includes(node.text);
}

/** A number, bare or in quotes. */
export function isNumeric(node: Node | undefined): boolean {
  return node?.type === 'number' || (node?.type === 'string' && numeral(node.text) !== undefined);
}

/** The tokens again, with each bracket as a mark. */
export function flatten(nodes: readonly Node[]): Token[] {
  return nodes.flatMap((node): Token[] => {
    if (!isGroup(node)) return [node];
    const { children, ...bracket } = node;
    const closer = { ...bracket, text: CLOSERS[node.text] ?? '', start: node.end - 1 };
    return [
      { ...bracket, type: 'mark', end: node.start + 1 },
      ...flatten(children),
      { ...closer, type: 'mark' },
    ];
  });
}

/** About as it was written, for names and messages. */
export function textOf(nodes: readonly Node[]): string {
  const tokens = flatten(nodes);
  const spaced = (token: Token, index: number): string =>
    index > 0 && tokens[index - 1].end < token.start ? ` ${token.text}` : token.text;
  return tokens.map(spaced).join('');
}
