import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { formatChance, formatDuration, formatNumber } from '#snakes/analysis/figures';
import { type Bar, histogram } from '#snakes/analysis/length';
import type { PlayersAnalysis } from '#snakes/analysis/result';
import { language, say } from '#web/kit/settings';

const MOST_BARS = 48;
const MOST_TICKS = 6;

/** Round numbers from 0 to `last`. */
function ticksUpTo(last: number): number[] {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(last / MOST_TICKS)));
  const step = power * ([1, 2, 5].find((factor) => last / (factor * power) < MOST_TICKS) ?? 10);
  return Array.from({ length: Math.floor(last / step) + 1 }, (_, tick) => tick * step);
}

function turnsOf({ from, to }: Bar): string {
  return from === to
    ? formatNumber(from, language.value)
    : `${formatNumber(from, language.value)}–${formatNumber(to, language.value)}`;
}

/** Pointing at a bar gives its figures. */
export function LengthChart({ players }: { readonly players: PlayersAnalysis }): VNode | null {
  const text = say(figureText);
  const pointed = useSignal<number>();
  const bars = histogram(players.turns, MOST_BARS);
  if (bars.length === 0) return null;
  const tallest = bars.reduce((best, bar) => (bar.chance > best.chance ? bar : best));
  const last = bars[bars.length - 1].to;
  const read = bars[pointed.value ?? -1] ?? tallest;
  const time = formatDuration((read.to * players.secondsPerTurn) / 60, language.value);
  return (
    <section class="length-chart">
      <h2>{text.lengthChart}</h2>
      <div
        role="img"
        aria-label={text.chartInWords({
          turns: turnsOf(tallest),
          chance: formatChance(tallest.chance, language.value),
        })}
      >
        <p class="muted small">
          {text.bar({
            turns: turnsOf(read),
            time,
            chance: formatChance(read.chance, language.value),
          })}
        </p>
        <div
          class="bars"
          onPointerLeave={({ pointerType }) =>
            pointerType === 'mouse' && (pointed.value = undefined)
          }
        >
          {bars.map((bar, index) => (
            <i
              key={index}
              class={bar === read ? 'read' : undefined}
              style={{ '--height': bar.chance / tallest.chance, flexGrow: bar.to - bar.from + 1 }}
              onPointerEnter={() => (pointed.value = index)}
            />
          ))}
        </div>
        <div class="ticks">
          {ticksUpTo(last).map((tick) => (
            <span key={tick} style={{ left: `${(100 * Math.max(0, tick - 0.5)) / last}%` }}>
              {tick.toLocaleString(language.value, { notation: 'compact' })}
            </span>
          ))}
        </div>
        <p class="axis">{text.turnsInAll}</p>
      </div>
    </section>
  );
}
