import type { VNode } from 'preact';
import { valueText } from '#locales/review';
import { say } from '#web/kit/settings';
import { engine } from '../engine/client.ts';

export function formatDone(done: number): string {
  return `${Math.floor(100 * done + 1e-9)}%`;
}

/** Without `done`, it shows only that work is going on. */
export function Meter({ label, done }: { readonly label: string; readonly done?: number }): VNode {
  return (
    <div class="meter stack gap-2 small muted numeric">
      <div class="row spread">
        <span>{label}</span>
        <span>{done !== undefined && formatDone(done)}</span>
      </div>
      <div
        class="bar"
        role="progressbar"
        aria-label={label}
        aria-valuenow={done && Math.round(100 * done)}
        style={{ '--share': done ?? 0 }}
      />
    </div>
  );
}

/** What the engine is doing before it can answer. */
export function PreparationMeter(): VNode {
  const { tasks, thinking } = say(valueText);
  const latest = engine.preparation.value;
  return <Meter label={latest ? tasks[latest.task] : thinking} done={latest?.done} />;
}
