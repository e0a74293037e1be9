import type { VNode } from 'preact';
import { figureText } from '#locales/workshop';
import { formatNumber } from '#snakes/analysis/figures';
import type { Analysis } from '#snakes/analysis/result';
import type { Palette, Skin } from '#snakes/drawing/palette';
import { lightDark, SCREEN } from '#snakes/web/board/screen-palette';
import { language, say } from '#web/kit/settings';

/** Snakes and ladders give up their colours, so that the squares' can be read. */
const PLAIN: Skin = { body: '#e8f0ee', pattern: '#b9cbc8', outline: '#47666a' };

/** The scale ends at the count that this share of squares stay under, so that one can't flatten it. */
const SCALED_SHARE = 0.97;

export interface HeatMap {
  readonly palette: Palette;
  readonly most: number;
  readonly remark: (square: number) => string;
}

/** Further from the page's own lightness the more often a token rests there. */
function colourOf(heat: number): string {
  const light = `hsl(${52 - 44 * heat} 100% ${98 - 36 * heat}%)`;
  const dark = `hsl(${255 + 120 * heat} ${35 + 50 * heat}% ${13 + 33 * heat}%)`;
  return lightDark(light, dark);
}

export function heatMapOf({ visits }: Analysis): HeatMap {
  const counts = visits.slice(1).filter((count): count is number => count !== null && count > 0);
  counts.sort((first, second) => first - second);
  const most = counts.at(Math.floor(counts.length * SCALED_SHARE)) ?? 1;
  const tints = visits.map((count) => colourOf(Math.min(1, (count ?? Infinity) / most)));
  return {
    palette: { ...SCREEN, tints, wood: PLAIN, skins: [PLAIN], shadow: 'none' },
    most,
    remark(square) {
      const count = visits.at(square) ?? null;
      return say(figureText).visits({
        count: count === null ? '—' : formatNumber(count, language.value, 2),
      });
    },
  };
}

interface HeatLegendProps {
  readonly heat: HeatMap;
  /** Its own figure is given beside the scale. */
  readonly square: number;
}

export function HeatLegend({ heat, square }: HeatLegendProps): VNode {
  const scale = [0, 0.25, 0.5, 0.75, 1].map(colourOf).join();
  return (
    <p class="heat-legend">
      0 <i style={{ background: `linear-gradient(to right, ${scale})` }} />
      {formatNumber(heat.most, language.value, 2)}+
      <span>{say(figureText).onSquare({ square, visits: heat.remark(square) })}</span>
    </p>
  );
}
