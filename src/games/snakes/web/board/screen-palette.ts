import { COLOUR, type Palette } from '#snakes/drawing/palette';

const NIGHT_STRETCHES = [
  ['#1f4631', '#2d6040'],
  ['#154744', '#1d625b'],
  ['#1a3f5c', '#24557d'],
  ['#36365f', '#4a4682'],
  ['#563546', '#764657'],
];

export function lightDark(light: string, dark: string): string {
  return `light-dark(${light}, ${dark})`;
}

/** The printed colours in the light theme, and darker ones of the same hues in the dark theme. */
export const SCREEN: Palette = {
  ...COLOUR,
  ink: lightDark(COLOUR.ink, '#f2faf7'),
  rim: lightDark(COLOUR.rim, '#4f8288'),
  finish: lightDark(COLOUR.finish, '#94690a'),
  stretches: COLOUR.stretches.map(([pale, deep], stretch) => [
    lightDark(pale, NIGHT_STRETCHES[stretch][0]),
    lightDark(deep, NIGHT_STRETCHES[stretch][1]),
  ]),
};
