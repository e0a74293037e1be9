/** From 2^20 up, digits would be too small to read. */
const PREFIXES = [
  { unit: 2 ** 30, letter: 'G' },
  { unit: 2 ** 20, letter: 'M' },
];
/** From here on, light digits on a deep colour, in a gold ring. */
const FIRST_DEEP = 4096;
const LAST_COLOUR = 2 ** 18;

export interface TileFace {
  readonly text: string;
  /** Its colour and the size of its digits, as tiles.css knows them. */
  readonly className: string;
}

export function tileFace(value: number): TileFace {
  const prefix = PREFIXES.find(({ unit }) => value >= unit);
  const text = prefix ? `${value / prefix.unit}${prefix.letter}` : String(value);
  return {
    // A long number may break before its last three digits, and nowhere else.
    text: text.replace(/(?<=\d\d)(?=\d{3}$)/, '\u200b'),
    className: `tile ${tileColour(value)} digits-${text.length}${value >= FIRST_DEEP ? ' deep' : ''}`,
  };
}

/** The class that sets `--face` to a tile's colour. */
export function tileColour(value: number): string {
  return `tile-${Math.min(value, LAST_COLOUR)}`;
}
