// KaTeX and its styles, in a module of their own so that they load only for a formula.
import katex from 'katex';
import 'katex/dist/katex.min.css';

/** In em. A formula can ask for any size, and must not cover the page. */
const LARGEST = 10;

/** TeX that can't be drawn is shown as it was written. */
export function drawFormula(tex: string, element: HTMLElement): void {
  try {
    katex.render(tex, element, { maxSize: LARGEST, strict: false });
  } catch {
    element.textContent = tex;
  }
}
