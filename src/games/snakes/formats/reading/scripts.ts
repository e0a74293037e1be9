// Raised and lowered text, from a workbook or from HTML, as plain text that keeps its meaning.

export type Script = 'superscript' | 'subscript';

const SIGNS = { superscript: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻', subscript: '₀₁₂₃₄₅₆₇₈₉₊₋' };
const MARKS = { superscript: '^', subscript: '_' };
/** The ending of 1st or 1er, and signs such as ® or °, mean the same on the line. */
const SAME_ON_THE_LINE = /^(?:st|nd|rd|th|er|ère|ème|[ºª]|[^\p{L}\p{N}]*)$/u;

/** Digits become ² or ₂, so that x² is not x2. Other text is marked, as in x^n or v_(max). */
export function inScript(script: Script, text: string): string {
  if (/^[\d+−\s-]*$/.test(text)) {
    return text.replace(/\S/g, (sign) => SIGNS[script].at('0123456789+'.indexOf(sign)) ?? sign);
  }
  const words = text.trim();
  if (SAME_ON_THE_LINE.test(words)) return text;
  const isWhole = words.length === 1 || /^\([^()]*\)$/.test(words);
  return text.replace(words, () => MARKS[script] + (isWhole ? words : `(${words})`));
}
