import type { VNode } from 'preact';
import { describeRules } from '#snakes/formats/rule-words';
import type { Course } from '#snakes/rules/house-rules';
import { language } from '#web/kit/settings';
import './rule-list.css';

export function RuleList({ course }: { readonly course: Course }): VNode {
  return (
    <ol class="rule-list">
      {describeRules(course, language.value).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ol>
  );
}
