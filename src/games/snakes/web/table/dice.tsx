// The dice at the table: rolling them, entering real ones, and drawing them.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { playText } from '#locales/snakes-page';
import { PIPS } from '#snakes/drawing/geometry';
import type { Dice, Roll } from '#snakes/rules/dice';
import type { GameEvent } from '#snakes/rules/play';
import { Button } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { useKeys } from '#web/kit/keys';
import { warnOf } from '#web/kit/notices';
import { duration, say } from '#web/kit/settings';
import { TUMBLE_TIME } from '../board/token-paths.ts';
import type { SnakesSession } from '../contract.ts';
import { useTapGuard } from '../controls.tsx';
import type { Playback } from './playback.ts';

/** Dice with more faces than this are entered by typing. */
const MOST_FACE_BUTTONS = 8;
/** How each side is turned from the front: front, top, back, bottom, left and right. */
const SIDES = ['X(0)', 'X(90deg)', 'X(180deg)', 'X(-90deg)', 'Y(-90deg)', 'Y(90deg)'].map(
  (turn) => `rotate${turn}`,
);

interface RollRowProps {
  readonly playback: Playback;
  readonly label: string;
  readonly disabled: boolean;
  /** Whether Space or Enter rolls now. `isHeld` is true when the key is repeating. */
  readonly takesKey: (isHeld: boolean) => boolean;
  readonly onRoll: () => void;
}

/** The dice, which show the latest roll on screen, and the button that rolls them. */
export function RollRow({ playback, label, disabled, takesKey, onRoll }: RollRowProps): VNode {
  const { history, moves, events } = playback;
  const latest = history.moves.findLast(({ roll }, index) => roll && index < moves)?.roll;
  const thrown = events?.[0].kind === 'rolled' ? events : undefined;
  useKeys(({ key, repeat }) => {
    const isRollKey = key === ' ' || key === 'Enter';
    const rolls = isRollKey && takesKey(repeat);
    if (rolls) onRoll();
    // While a question waits, these keys are its card's.
    return rolls || (isRollKey && !playback.state.question);
  });
  return (
    <div class="roll-row row gap-3">
      <ThrownDice
        dice={history.options.rules.dice}
        roll={latest}
        thrown={thrown}
        onClick={() => !disabled && onRoll()}
      />
      <Button look="primary" label={label} disabled={disabled} onClick={onRoll} />
    </div>
  );
}

interface ThrownDiceProps extends Pick<DieProps, 'thrown'> {
  readonly dice: Dice;
  readonly roll: Roll | undefined;
  readonly onClick?: () => void;
}

export function ThrownDice({
  dice: { count, weights },
  roll,
  thrown,
  onClick,
}: ThrownDiceProps): VNode {
  const shown = roll ?? Array<number>(count).fill(Math.min(weights.length, 5));
  return (
    <div class="dice row" onClick={onClick}>
      {shown.map((face, die) => (
        <Die key={die} face={face} faces={weights.length} thrown={thrown} />
      ))}
    </div>
  );
}

interface DeviceDiceProps {
  readonly session: SnakesSession;
  readonly playback: Playback;
  /** The real dice that have been entered so far, of a roll with several. */
  readonly entered: Signal<Roll>;
}

/** For a game on this device: the dice to roll, or the way to enter what real dice show. */
export function DeviceDice({ session, playback, entered }: DeviceDiceProps): VNode {
  const { rules, realDice, players } = session.options;
  const { outcome, question } = session.state;
  const { events } = playback;
  // A roll hurries the computers, unless the next person has a question to answer first.
  const mustWait = session.isComputersTurn
    ? rules.ask === 'turn' && players.some(({ computer }) => !computer)
    : Boolean(question);
  const cannotRoll = outcome === 'won' || mustWait;
  const isGuarded = useTapGuard(events && handsOver(session, events) ? events : undefined);
  const roll = (faces?: Roll): void => {
    try {
      session.playInTurn({ roll: faces });
    } catch (error) {
      warnOf(error);
    }
  };
  if (realDice && rules.dice.kind !== 'cycle' && players.some(({ computer }) => !computer)) {
    return (
      <RealDice dice={rules.dice} {...{ entered, isGuarded }} disabled={cannotRoll} onRoll={roll} />
    );
  }
  return (
    <RollRow
      playback={playback}
      label={say(playText).roll}
      disabled={cannotRoll || isGuarded}
      takesKey={(isHeld) => !cannotRoll && !(isHeld && isGuarded)}
      onRoll={() => roll()}
    />
  );
}

/** Whether a person made this move, and a different person rolls next. */
function handsOver({ state }: SnakesSession, [{ player }]: readonly GameEvent[]): boolean {
  const { players, current } = state;
  const seats = players.map((_, ahead) => (current + ahead) % players.length);
  return !players[player].computer && seats.find((seat) => !players[seat].computer) !== player;
}

interface RealDiceProps {
  readonly dice: Dice;
  readonly entered: Signal<Roll>;
  readonly disabled: boolean;
  /** While this is true taps are ignored, but keys still work. */
  readonly isGuarded: boolean;
  readonly onRoll: (entered: Roll) => void;
}

/** Asks for one die at a time. */
function RealDice({ dice, entered, disabled, isGuarded, onRoll }: RealDiceProps): VNode {
  const { count, weights } = dice;
  const text = say(playText);
  const hasButtons = weights.length <= MOST_FACE_BUTTONS;
  const enter = (face: number): void => {
    if (disabled) return;
    const faces = [...entered.value, face];
    entered.value = faces.length < count ? faces : [];
    if (faces.length === count) onRoll(faces);
  };
  useKeys(({ key }) => {
    const isFace = hasButtons && weights[Number(key) - 1] > 0;
    if (isFace) enter(Number(key));
    return isFace;
  });
  const question =
    count === 1 ? text.enterRoll : text.enterDie({ die: entered.value.length + 1, count });
  if (!hasButtons) {
    const submit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
      event.preventDefault();
      enter(Number(new FormData(event.currentTarget).get('face')));
      event.currentTarget.reset();
    };
    return (
      <form class="roll-row field-with-button" onSubmit={submit}>
        <Field label={question}>
          <input name="face" type="number" min={1} max={weights.length} required />
        </Field>
        <Button look="primary" label={text.move} disabled={disabled} submit />
      </form>
    );
  }
  const faces = weights.flatMap((weight, index) => (weight > 0 ? index + 1 : []));
  return (
    <fieldset class="roll-row field">
      <legend>{question}</legend>
      <div class="faces row spread">
        {faces.map((face) => (
          <button
            key={face}
            type="button"
            aria-label={String(face)}
            aria-disabled={disabled || isGuarded}
            onClick={() => !isGuarded && enter(face)}
          >
            <Face face={face} faces={weights.length} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

interface FaceProps {
  readonly face: number;
  /** How many faces the die has. */
  readonly faces: number;
}

function Face({ face, faces }: FaceProps): VNode {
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

interface DieProps extends FaceProps {
  /** The die tumbles each time this changes to a new object. */
  readonly thrown: object | undefined;
}

/** A cube that comes to rest with `face` in front. */
function Die({ face, faces, thrown }: DieProps): VNode {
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
      {SIDES.map((turn, index) => (
        <div key={turn} class="overlay" style={{ '--turn': turn }}>
          <Face face={((face - 1 + index) % faces) + 1} faces={faces} />
        </div>
      ))}
    </div>
  );
}
