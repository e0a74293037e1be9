/** The target of an edge that wins the game. Every negative target leaves the graph. */
export const FINISHED = -1;

/** Nodes count from 0, and node n has the edges from n × `stride` up to (n + 1) × `stride`. */
export interface Graph {
  readonly size: number;
  readonly stride: number;
  readonly targets: Int32Array;
}

/** The nodes that some path leads to from `start`, nearest first. */
export function nodesReachedFrom({ stride, targets }: Graph, start: number): Set<number> {
  const found = new Set([start]);
  for (const node of found) {
    for (let edge = node * stride; edge < (node + 1) * stride; edge++) {
      if (targets[edge] >= 0) found.add(targets[edge]);
    }
  }
  return found;
}

/** 1 for each node from which some path wins. */
export function nodesThatFinish({ size, stride, targets }: Graph): Uint8Array {
  // The edges into each node as linked lists, with the finish as one more node.
  const firstInto = new Int32Array(size + 1).fill(-1);
  const nextInto = new Int32Array(targets.length);
  targets.forEach((target, edge) => {
    if (target < FINISHED) return;
    const node = target === FINISHED ? size : target;
    nextInto[edge] = firstInto[node];
    firstInto[node] = edge;
  });
  const finishing = new Uint8Array(size);
  const queue = [size];
  for (const node of queue) {
    for (let edge = firstInto[node]; edge >= 0; edge = nextInto[edge]) {
      const source = Math.floor(edge / stride);
      if (!finishing[source]) queue.push(source);
      finishing[source] = 1;
    }
  }
  return finishing;
}
