import type { VNode } from 'preact';
import { tileFace } from '#2048/web/board/tile-face';
import { positionText } from '#locales/position';
import { ICONS, Icon } from '#web/kit/icon';
import { say } from '#web/kit/settings';

/** Nothing, then every tile that a 4x4 game can make. Larger ones need a code. */
const VALUES = Array.from({ length: 18 }, (_, exponent) => exponent && 2 ** exponent);

interface PaletteProps {
  /** 0 empties a cell. */
  readonly value: number;
  readonly onChange: (value: number) => void;
}

export function Palette({ value: chosen, onChange }: PaletteProps): VNode {
  const text = say(positionText);
  return (
    <div class="palette" role="radiogroup" aria-label={text.tile}>
      {VALUES.map((value) => (
        <label
          key={value}
          class={tileFace(value).className}
          style={{ '--length': String(value).length }}
        >
          <input
            type="radio"
            name="tile"
            aria-label={String(value || text.empty)}
            checked={value === chosen}
            onChange={() => onChange(value)}
          />
          {value || <Icon path={ICONS.close} />}
        </label>
      ))}
    </div>
  );
}
