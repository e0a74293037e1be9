import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { describeAnalysis, describeChange } from '#snakes/analysis/sentences';
import { language, say } from '#web/kit/settings';
import type { Forecast } from './forecast.ts';
import './figures.css';

/** The one sentence that matters most, and what the last edit did to it. */
export function Summary({ forecast }: { readonly forecast: Forecast }): VNode {
  const { analysis, before, problem, isBusy } = forecast;
  const troubled = problem ?? analysis?.obstacle;
  const headline = analysis
    ? describeAnalysis(analysis, language.value)[0]
    : say(figureText).working;
  return (
    <div class={`forecast${troubled ? ' troubled' : ''}`} aria-live="polite" aria-busy={isBusy}>
      <p>{problem ? say(problem) : headline}</p>
      {analysis && before && (
        <p class="small">{describeChange(before, analysis, language.value)}</p>
      )}
    </div>
  );
}
