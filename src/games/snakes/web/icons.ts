// The small pictures of Snakes & Ladders: the icons of its buttons, and the players' tokens.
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
