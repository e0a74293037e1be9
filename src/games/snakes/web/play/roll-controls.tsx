import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { playText } from '#locales/snakes-page';
import type { Dice, Roll } from '#snakes/rules/dice';
import type { GameEvent } from '#snakes/rules/play';
import { Button } from '#web/kit/button';
import { Field } from '#web/kit/fields';
import { useKeys } from '#web/kit/keys';
import { warnOf } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import type { SnakesSession } from '../contract.ts';
import { Die, Face } from './die.tsx';
import { useTapGuard } from './second-tap.ts';

/** Dice with more faces than this are entered by typing. */
const MOST_FACE_BUTTONS = 8;

interface RollProps {
  readonly session: SnakesSession;
  readonly events: readonly GameEvent[] | undefined;
  readonly entered: Signal<Roll>;
  readonly onRoll: (entered?: Roll) => void;
}

/** The dice and their button, or the way to enter what real dice show. */
export function RollControls({ session, events, entered, onRoll }: RollProps): VNode {
  const { rules, realDice, players } = session.options;
  const { dice } = rules;
  const { outcome, question } = session.state;
  const cannotRoll = outcome === 'won' || Boolean(question && !session.isComputersTurn);
  const isGuarded = useTapGuard(events && handsOver(session, events) ? events : undefined);
  const disabled = cannotRoll || isGuarded;
  const roll = (faces?: Roll): void => {
    if (cannotRoll) return;
    try {
      onRoll(faces);
    } catch (error) {
      warnOf(error);
    }
  };
  const isEntered = realDice && dice.kind !== 'cycle' && players.some(({ computer }) => !computer);
  useKeys(({ key, repeat }) => {
    const rolls = !isEntered && (key === ' ' || key === 'Enter');
    if (rolls && !(repeat && isGuarded)) roll();
    return rolls;
  });
  if (isEntered)
    return (
      <RealDice
        dice={dice}
        entered={entered}
        disabled={cannotRoll}
        isGuarded={isGuarded}
        onRoll={roll}
      />
    );

  const { moves, cursor } = session.history;
  return (
    <RollRow
      dice={dice}
      latest={moves[cursor - 1]?.roll}
      events={events}
      label={say(playText).roll}
      disabled={disabled}
      onRoll={() => roll()}
    />
  );
}

interface RollRowProps {
  readonly dice: Dice;
  /** What they show. */
  readonly latest: Roll | undefined;
  readonly events: readonly GameEvent[] | undefined;
  readonly label: string;
  readonly disabled: boolean;
  readonly onRoll: () => void;
}

export function RollRow({ dice, latest, events, label, disabled, onRoll }: RollRowProps): VNode {
  const faces = dice.weights.length;
  const shown = latest ?? Array<number>(dice.count).fill(Math.min(faces, 5));
  return (
    <div class="roll-row">
      <div class="dice" onClick={() => !disabled && onRoll()}>
        {shown.map((face, die) => (
          <Die
            key={die}
            face={face}
            faces={faces}
            thrown={events?.[0].kind === 'rolled' ? events : undefined}
          />
        ))}
      </div>
      <Button look="primary" label={label} disabled={disabled} onClick={onRoll} />
    </div>
  );
}

/** Whether the next roll by a person is someone else's than the move that was just made. */
function handsOver({ state }: SnakesSession, [{ player }]: readonly GameEvent[]): boolean {
  const { players, current } = state;
  const seats = players.map((_, ahead) => (current + ahead) % players.length);
  return !players[player].computer && seats.find((seat) => !players[seat].computer) !== player;
}

interface RealDiceProps {
  readonly dice: Dice;
  readonly entered: Signal<Roll>;
  readonly disabled: boolean;
  /** Taps wait, but not keys. */
  readonly isGuarded: boolean;
  readonly onRoll: (entered: Roll) => void;
}

/** Asks for one die at a time. */
function RealDice({
  dice: { count, weights },
  entered,
  disabled,
  isGuarded,
  onRoll,
}: RealDiceProps): VNode {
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
      <div class="faces">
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
