export const GRID_ICON = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';
export const CALENDAR_ICON = 'M4 6h16v14H4zM4 11h16M8 3v5M16 3v5';
export const HINT_ICON = 'M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4';
export const REVIEW_ICON = 'M4 4v16h16M8 14l4-5 3 3 5-6';
export const PENCIL_ICON = 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4';
export const ANALYSIS_ICON = 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20';
export const FLAG_ICON = 'M6 21V4h13l-3 4.5 3 4.5H6';
export const PROGRESS_ICON = 'M5 20v-5M12 20V10M19 20V4';
