// KaTeX and its styles, in a module of their own so that they load only for a formula.
import katex from 'katex';
import 'katex/dist/katex.min.css';
import './katex.css';

/** In em. A formula can ask for any size, and must not cover the page. */
const LARGEST = 10;

/** TeX that can't be drawn is shown as it was written. */
export function drawFormula(tex: string, element: HTMLElement): void {
  let markup: string;
  try {
    markup = katex.renderToString(tex, { maxSize: LARGEST, strict: false });
  } catch {
    element.textContent = tex;
    return;
  }
  // The page's policy refuses style attributes, which `katex.render` sets for arrows and tall
  // brackets. It allows the same styles from a script. KaTeX escapes all text, quotes included.
  element.innerHTML = markup.replaceAll(' style="', ' data-style="');
  for (const styled of element.querySelectorAll<HTMLElement>('[data-style]')) {
    styled.style.cssText = styled.dataset.style ?? '';
  }
}
