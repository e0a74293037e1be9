import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { duration } from '#web/kit/settings';
import { TUMBLE_TIME } from '../board/places.ts';

/** For each face, its pips on a three by three grid that is numbered row by row. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function Face({ face, faces }: { readonly face: number; readonly faces: number }): VNode {
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      {faces > PIPS.length ? (
        <text x={20} y={27}>
          {face}
        </text>
      ) : (
        PIPS[face - 1].map((pip) => (
          <circle
            key={pip}
            cx={10.5 + 9.5 * (pip % 3)}
            cy={10.5 + 9.5 * Math.floor(pip / 3)}
            r={3.7}
          />
        ))
      )}
    </svg>
  );
}

interface DieProps {
  readonly face: number;
  readonly faces: number;
  /** The die tumbles whenever this changes to something. */
  readonly thrown: object | undefined;
}

const SIDES = ['front', 'top', 'back', 'bottom', 'left', 'right'];

/** A cube that comes to rest with `face` in front. */
export function Die({ face, faces, thrown }: DieProps): VNode {
  const cube = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!thrown) return undefined;
    const tumble = cube.current?.animate(
      [
        { transform: 'rotateX(-450deg) rotateY(200deg) rotateZ(40deg)', translate: '0 0' },
        { translate: '0 -14px', offset: 0.4 },
        { transform: 'rotateX(0) rotateY(0) rotateZ(0)', translate: '0 0' },
      ],
      { duration: duration(TUMBLE_TIME * 1.3), easing: 'ease-out' },
    );
    return () => tumble?.cancel();
  }, [thrown]);
  return (
    <div ref={cube} class="die">
      {SIDES.map((side, index) => (
        <div key={side} class={side}>
          <Face face={((face - 1 + index) % faces) + 1} faces={faces} />
        </div>
      ))}
    </div>
  );
}
