import { rounded } from './shape.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point on a curve, and the curve's direction there in radians. */
export interface Pose extends Point {
  readonly angle: number;
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function facing(from: Point, to: Point): Pose {
  return { x: from.x, y: from.y, angle: Math.atan2(to.y - from.y, to.x - from.x) };
}

/** The point that lies `ahead` of a pose, and `aside` to its right. */
export function offset({ x, y, angle }: Pose, ahead: number, aside: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x + ahead * cos - aside * sin, y: y + ahead * sin + aside * cos };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Path data, as in path`M${from}L${to}`. */
export function path(commands: TemplateStringsArray, ...values: (Point | number)[]): string {
  const written = values.map((value) =>
    typeof value === 'number' ? rounded(value) : `${rounded(value.x)} ${rounded(value.y)}`,
  );
  return String.raw(commands, ...written);
}

/** An open curve from the first point to the last that rounds off those between. */
export function smoothPath(points: readonly Point[]): string {
  const last = points.length - 1;
  const bends = points.slice(1, last).map((point, index) => {
    const next = points[index + 2];
    return path`Q${point} ${index + 2 === last ? next : between(point, next, 0.5)}`;
  });
  return path`M${points[0]}` + bends.join('');
}
