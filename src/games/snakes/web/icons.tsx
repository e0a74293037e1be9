// The small pictures of Snakes & Ladders: the icons of its buttons, and the players' tokens.
import type { VNode } from 'preact';

export const SNAKES_ICONS = {
  chart: 'M5 20v-7M12 20V5M19 20V10',
  pencil: 'M4 20l1-4L16.5 4.5l3 3L8 19zM14 7l3 3',
  print: 'M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z',
  wand: 'M4 20L15 9M17 3v4M15 5h4M20 11v3M18.5 12.5h3M9 4v3M7.5 5.5h3',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  pause: 'M9 6v12M15 6v12',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  computer: 'M5 8h14v11H5zM12 8V4M9 13v1M15 13v1M2 12v3M22 12v3',
} as const;

/** One for each seat. Shape tells them apart where colour doesn't. */
const TOKENS = [
  { colour: '#e5293e', d: 'M-26 0a26 26 0 1 0 52 0a26 26 0 1 0-52 0' },
  { colour: '#1668e3', d: 'M-23-23H23V23H-23Z' },
  { colour: '#ffb300', d: 'M0-28L29 22H-29Z' },
  { colour: '#0c9447', d: 'M0-31L27 0L0 31L-27 0Z' },
  { colour: '#8b3ddb', d: 'M0-30L10-12L30-8L16 7L19 27L0 18L-19 27L-16 7L-30-8L-10-12Z' },
  { colour: '#f04f9c', d: 'M0 28C-44-2-22-40 0-15C22-40 44-2 0 28Z' },
  { colour: '#00a5b8', d: 'M-11-27H11V-11H27V11H11V27H-11V11H-27V-11H-11Z' },
  { colour: '#f26a14', d: 'M-15-25H15L29 0L15 25H-15L-29 0Z' },
];

/** A seat with the same shape as this one, in the colour of the seat `colour`. */
export function seatWithColour(seat: number, colour: number): number {
  const { length } = TOKENS;
  return (seat % length) + length * ((colour - (seat % length) + length) % length);
}

/** The two rims set it off from any background. Past the last seat, the shapes come again in other colours. */
export function Token({ seat }: { readonly seat: number }): VNode {
  const { d } = TOKENS[seat % TOKENS.length];
  const { colour } = TOKENS[(seat + Math.floor(seat / TOKENS.length)) % TOKENS.length];
  return (
    <svg class="token" viewBox="-40 -40 80 80" stroke-linejoin="round" aria-hidden="true">
      <path d={d} stroke="#0e2f3555" stroke-width="12" transform="translate(1 4)" />
      <path d={d} stroke="#0e2f35" stroke-width="12" />
      <path d={d} fill={colour} stroke="#fff" stroke-width="6" />
    </svg>
  );
}
