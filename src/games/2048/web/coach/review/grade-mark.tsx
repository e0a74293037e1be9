import type { VNode } from 'preact';
import type { Judgement } from '#2048/coach/result';

/** As chess writes them, so that a grade differs by more than its colour. */
const GLYPHS = { best: '★', good: '✓', inaccuracy: '?!', mistake: '?', blunder: '??', forced: '=' };

export function GradeMark({ grade }: Pick<Judgement, 'grade'>): VNode {
  return <i class={`grade-mark grade-${grade}`} data-glyph={GLYPHS[grade]} aria-hidden="true" />;
}
