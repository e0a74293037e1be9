import type { VNode } from 'preact';
import { language } from '../../../ui/settings.ts';
import { describeRules } from '../formats/rule-words.ts';
import type { Course } from '../rules/house-rules.ts';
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
