import { printable } from '#core/text';

/** An SVG element as data: a file writes it as text, and a page turns it into nodes. */
export interface Shape {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children: readonly (Shape | string)[];
}

export function shape(
  tag: string,
  attributes: Shape['attributes'] = {},
  children: Shape['children'] = [],
): Shape {
  return { tag, attributes, children };
}

/** A tenth of a unit is a thousandth of a square: finer than any printer. */
export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

export function formatShape(node: Shape | string): string {
  if (typeof node === 'string') return escapeText(node);
  const { tag, attributes, children } = node;
  const written = Object.entries(attributes).map(
    ([name, value]) => ` ${name}="${escapeText(String(value))}"`,
  );
  const opening = `<${tag}${written.join('')}`;
  if (children.length === 0) return `${opening}/>`;
  return `${opening}>${children.map(formatShape).join('')}</${tag}>`;
}

function escapeText(text: string): string {
  return printable(text).replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
