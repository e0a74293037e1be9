import { nodesThatFinish } from '../rules/graph.ts';
import type { Course } from '../rules/house-rules.ts';
import { rollGraph } from '../rules/roll-graph.ts';
import { analyzeCycle } from './cycle.ts';
import type { Obstacle } from './result.ts';
import { findObstacle } from './routes.ts';

/** Why one player may never finish, without the work of a whole analysis. */
export function obstacleOf(course: Course): Obstacle | null {
  if (course.rules.dice.kind === 'cycle') return analyzeCycle(course, false).obstacle;
  const graph = rollGraph(course);
  return findObstacle(graph, nodesThatFinish(graph));
}
