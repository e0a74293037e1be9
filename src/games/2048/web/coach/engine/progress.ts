export { eachPercent } from '#2048/coach/advisors';
