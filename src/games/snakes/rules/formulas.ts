// Finds the formulas in a question's text, and writes them as plain text. They are TeX, between
// dollar signs or in \( \) or \[ \].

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

/** The text with its formulas as one would type them: `3/4`, `x²`, `√49`. */
export function plainFormulas(text: string): string {
  return splitFormulas(text)
    .map((part) => (part.isFormula ? plainTex(part.text) : part.text))
    .join('');
}

/** Each command is followed by the character that it stands for. */
const SYMBOL_LIST = `
  times × div ÷ cdot · ast * pm ± mp ∓ lt < gt > le ≤ leq ≤ leqslant ≤ ge ≥ geq ≥ geqslant ≥ ne ≠ neq ≠
  approx ≈ equiv ≡ sim ∼ cong ≅ propto ∝ infty ∞ circ ∘ degree ° prime ′ angle ∠ triangle △ square □
  perp ⊥ parallel ∥ to → rightarrow → longrightarrow → leftarrow ← leftrightarrow ↔ Rightarrow ⇒
  implies ⇒ Leftrightarrow ⇔ iff ⇔ rightleftharpoons ⇌ in ∈ notin ∉ subset ⊂ subseteq ⊆ supset ⊃
  cup ∪ cap ∩ setminus ∖ emptyset ∅ varnothing ∅ forall ∀ exists ∃ neg ¬ land ∧ wedge ∧ lor ∨ vee ∨
  sum ∑ prod ∏ int ∫ partial ∂ nabla ∇ therefore ∴ dots … ldots … cdots … vert | lvert | rvert | mid |
  lbrace { rbrace } langle ⟨ rangle ⟩ lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ hbar ℏ ell ℓ
  alpha α beta β gamma γ delta δ epsilon ε varepsilon ε zeta ζ eta η theta θ iota ι kappa κ lambda λ
  mu μ nu ν xi ξ pi π rho ρ sigma σ tau τ upsilon υ phi φ varphi φ chi χ psi ψ omega ω
  Gamma Γ Delta Δ Theta Θ Lambda Λ Xi Ξ Pi Π Sigma Σ Phi Φ Psi Ψ Omega Ω`;
const SYMBOLS = new Map(
  Array.from(SYMBOL_LIST.matchAll(/(\S+) (\S)/g), ([, name, symbol]) => [`\\${name}`, symbol]),
);

/** Commands that draw over their argument, and the combining character that does the same. */
const ACCENTS = new Map([
  ['\\overline', '\u0305'],
  ['\\bar', '\u0305'],
  ['\\hat', '\u0302'],
  ['\\dot', '\u0307'],
  ['\\vec', '\u20d7'],
]);

/** Commands that change only the size or the typeface of what follows. */
const STYLE =
  /^\\(?:left|right|[bB]igg?[lr]?|(?:display|text)style|limits|text(?:rm|bf|it)?|math[a-z]+|operatorname|mbox|boxed|boldsymbol|!)$/;
const FRACTION = /^\\[dtc]?frac$/;
const SPACE = /^(?:~|&|\\[,;: ]|\\q?quad)$/;
/** A command, an escaped character or a character. */
const TOKEN = /\\(?:left|right)\.|\\(?:begin|end)\{[a-zA-Z*]+\}|\\[a-zA-Z]+|\\?./gsu;
/** No real formula nests this deep. Past it the TeX is left as it is, which spares the stack. */
const DEEPEST = 50;

const SCRIPTED = '0123456789+-n';
const SCRIPTS = { '^': '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ', _: '₀₁₂₃₄₅₆₇₈₉₊₋ₙ' };

function plainTex(tex: string): string {
  const tokens = Array.from(tex.matchAll(TOKEN), ([token]) => token).reverse();

  function readUntil(end: string | undefined, depth: number): string {
    let text = '';
    while (tokens.length > 0 && tokens.at(-1) !== end) {
      const isFraction = FRACTION.test(tokens.at(-1) ?? '');
      const next = readOne(depth);
      // A factor or a power after a fraction must not join its denominator.
      const following = tokens.findLast((token) => token.trim() !== '') ?? '';
      if (isFraction && /^(?:[\p{L}\d^]|\\sqrt)/u.test(SYMBOLS.get(following) ?? following)) {
        text += `(${next})`;
      } else text += isFraction && /\d$/.test(text) ? ` ${next}` : next;
    }
    tokens.pop();
    return text;
  }

  function readArgument(depth: number): string {
    while (tokens.at(-1)?.trim() === '') tokens.pop();
    return readOne(depth + 1).trim();
  }

  function readOne(depth: number): string {
    const token = tokens.pop() ?? '';
    if (depth > DEEPEST) return token;
    if (token === '{') return readUntil('}', depth + 1);
    if (token === '^' || token === '_') return script(token, readArgument(depth));
    if (FRACTION.test(token)) {
      return `${bracketed(readArgument(depth))}/${bracketed(readArgument(depth))}`;
    }
    if (token === '\\binom') return `C(${readArgument(depth)}, ${readArgument(depth)})`;
    if (token === '\\sqrt') {
      const degree = tokens.at(-1) === '[' && tokens.pop() ? readUntil(']', depth + 1) : '';
      return `${degree && script('^', degree)}√${bracketed(readArgument(depth))}`;
    }
    const accent = ACCENTS.get(token);
    if (!accent) return plainToken(token);
    // A character takes one accent only, or nested accents would double the text at each level.
    return readArgument(depth).replace(/\P{M}(?!\p{M})/gu, `$&${accent}`);
  }

  return readUntil(undefined, 0).replace(/\s+/g, ' ').trim();
}

function plainToken(token: string): string {
  if (SPACE.test(token)) return ' ';
  if (token === '\\\\') return '; ';
  if (STYLE.test(token) || /^\\\w+[.{]/.test(token)) return '';
  // Any other command reads as its name, which is right for \sin, \log and an escape such as \%.
  return SYMBOLS.get(token) ?? token.replace(/^\\/, '');
}

/** Unicode can raise or lower a number or a charge. Anything else keeps its sign: `x^(a+b)`. */
function script(sign: '^' | '_', text: string): string {
  if (text === '∘') return '°';
  if (text === '′') return text;
  if (!/^(?:[-+]?\d+|\d*[-+]|n)$/.test(text)) return sign + bracketed(text);
  return text.replace(/./g, (character) => SCRIPTS[sign][SCRIPTED.indexOf(character)]);
}

/** Puts brackets around all but one number or one letter, with its root or its power. */
function bracketed(text: string): string {
  return /^(?:-?√?(?:[\d.,]+|\p{L})[\p{No}ⁿ]*|\([^()]*\))$/u.test(text) ? text : `(${text})`;
}

/** In letters, as the text is read. A Chinese character counts as two letters. */
export function lengthOf(text: string): number {
  const plain = plainFormulas(text);
  return plain.length + plain.replace(/[^\u2e80-\uffff]/g, '').length;
}
