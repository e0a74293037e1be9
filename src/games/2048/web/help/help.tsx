import type { VNode } from 'preact';
import { helpText } from '#locales/2048-menu';
import { say } from '#web/kit/settings';
import './help.css';

export function Help(): VNode {
  const { rules, keys, fairness } = say(helpText);
  const actions = [
    [keys.move, keys.moveKeys],
    [keys.undo, 'U'],
    [keys.redo, 'R'],
    [keys.hint, 'I'],
    [keys.watch, 'P'],
  ];
  return (
    <>
      {Object.values(rules).map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <dl class="key-list">
        {actions.map(([action, key]) => [<dt>{action}</dt>, <dd>{key}</dd>])}
      </dl>
      <p class="muted">{fairness}</p>
    </>
  );
}
