import picocolors from 'picocolors';

/** Bits of colour that a stream shows: 1 is none, then 4, 8 or 24. */
function colorDepth(stream: NodeJS.WriteStream = process.stdout): number {
  if (process.env.NO_COLOR || !stream.isTTY) return 1;
  // An empty NO_COLOR asks for nothing, but Node would take it as set.
  const { NO_COLOR: _, ...environment } = process.env;
  return stream.getColorDepth(environment);
}

/** Styles for standard output. They do nothing in a pipe or under NO_COLOR. */
export const colors = picocolors.createColors(colorDepth() > 1);

/** Colours are 0xRRGGBB. */
export interface Ink {
  readonly color?: number;
  readonly background?: number;
  readonly bold?: boolean;
}

/** Wraps text in the codes for an ink. */
export type Paint = (text: string, ink: Ink) => string;

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** The palette of 256 has a 6×6×6 cube from 16 and greys from 232. */
const PALETTE = Array.from({ length: 240 }, (_, index) =>
  index < 216
    ? [index / 36, (index / 6) % 6, index % 6].map((level) => CUBE_LEVELS[Math.floor(level)])
    : Array<number>(3).fill(8 + 10 * (index - 216)),
);

/** Chalk rounds each channel as if the cube were even, which washes out dark colours. */
function nearestInPalette(channels: readonly number[]): number {
  const distances = PALETTE.map((entry) =>
    Math.hypot(...entry.map((level, channel) => level - channels[channel])),
  );
  return 16 + distances.indexOf(Math.min(...distances));
}

/** Undefined where the terminal, or its user, wants no colour. */
export function painter(depth = colorDepth()): Paint | undefined {
  if (depth === 1) return undefined;
  const known = new Map<number, string>();
  const codeOf = (color: number): string => {
    const channels = [color >> 16, (color >> 8) & 255, color & 255];
    const code =
      known.get(color) ??
      (depth === 24 ? `2;${channels.join(';')}` : `5;${nearestInPalette(channels)}`);
    known.set(color, code);
    return code;
  };
  return (text, { color, background, bold }) => {
    const codes = [
      ...(bold ? ['1'] : []),
      ...(color === undefined ? [] : [`38;${codeOf(color)}`]),
      ...(background === undefined ? [] : [`48;${codeOf(background)}`]),
    ];
    return `${codes.map((code) => `\x1b[${code}m`).join('')}${text}\x1b[0m`;
  };
}
