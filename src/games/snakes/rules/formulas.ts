// Finds the formulas in a question's text. They are TeX, between dollar signs or in \( \) or \[ \].

export interface TextPart {
  /** For a formula, its TeX without the marks around it. */
  readonly text: string;
  readonly isFormula: boolean;
}

/**
 * A single dollar sign opens a formula only if no space follows it, and closes one only if no space
 * comes before it and no digit after. So prices, as in "$3 and $4", stay text.
 */
const FORMULA =
  /\$\$([^$]+)\$\$|\\\((.+?)\\\)|\\\[(.+?)\\\]|(?<![\\\w])\$(?!\s)([^$\n]*[^$\s\\])\$(?!\w)/gs;

export function splitFormulas(text: string): TextPart[] {
  const parts: TextPart[] = [];
  let end = 0;
  for (const match of text.matchAll(FORMULA)) {
    parts.push({ text: text.slice(end, match.index), isFormula: false });
    parts.push({ text: match.slice(1).join(''), isFormula: true });
    end = match.index + match[0].length;
  }
  parts.push({ text: text.slice(end), isFormula: false });
  return parts.filter((part) => part.text !== '');
}
