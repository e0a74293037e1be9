// The words of a question, a choice or an answer, wherever the page shows or prints them.
import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '#core/input';
import { directionOf } from '#snakes/drawing/direction';
import { plainFormulas, splitFormulas } from '#snakes/rules/formulas';
import { warnOf } from '#web/kit/notices';

/** Set once KaTeX has loaded. It is large, and most boards have no formula. */
const drawFormula = signal<(tex: string, element: HTMLElement) => void>();

export async function loadFormulas(): Promise<void> {
  drawFormula.value = (await import('./katex.ts')).drawFormula;
}

/**
 * It keeps its line breaks, draws its formulas and runs in the direction of its own script. To align
 * it to that side too, give the block around it `dir={directionOf(text)}`.
 */
export function QuestionText({ text }: { readonly text: string }): VNode {
  const lines = text.split(/\r?\n/).map(printable).join('\n');
  return (
    <bdi dir={directionOf(text)} style={{ whiteSpace: 'pre-line' }}>
      {splitFormulas(lines).map((part, index) =>
        part.isFormula ? <Formula key={index} tex={part.text} /> : part.text,
      )}
    </bdi>
  );
}

function Formula({ tex }: { readonly tex: string }): VNode {
  const element = useRef<HTMLSpanElement>(null);
  const draw = drawFormula.value;
  useLayoutEffect(() => {
    if (!element.current) return;
    element.current.textContent = plainFormulas(`$$${tex}$$`);
    if (draw) draw(tex, element.current);
    else loadFormulas().catch(warnOf);
  }, [tex, draw]);
  return <span ref={element} dir="ltr" />;
}
