import { nodesThatFinish } from '#snakes/rules/graph';
import type { Course } from '#snakes/rules/house-rules';
import { rollGraph } from '#snakes/rules/roll-graph';
import { analyzeCycle } from './cycle.ts';
import type { Obstacle } from './result.ts';
import { findObstacle } from './routes.ts';

/** Why one player may never finish, without the work of a whole analysis. */
export function obstacleOf(course: Course): Obstacle | null {
  if (course.rules.dice.kind === 'cycle') return analyzeCycle(course, false).obstacle;
  const graph = rollGraph(course);
  return findObstacle(graph, nodesThatFinish(graph));
}
