import type { VNode } from 'preact';
import { say } from '#web/kit/settings';
import { messages } from './messages.ts';
import './help.css';

export function Help(): VNode {
  const { rules, keys, fairness } = say(messages);
  return (
    <>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <dl class="key-list">{keys.map(([action, key]) => [<dt>{action}</dt>, <dd>{key}</dd>])}</dl>
      <p class="muted">{fairness}</p>
    </>
  );
}
