// `#/2048/endgames`: choose a formation and a goal to train on, and see what has been solved.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { nameOf } from '#2048/endgame/checkpoints';
import { FORMATIONS, type Formation, typicalStart, usualGoal } from '#2048/endgame/formations';
import { formatExact } from '#2048/endgame/grades';
import {
  checkPosition,
  type EndgamePosition,
  emptyPosition,
  keyOf,
  parseEndgameBoard,
  turnPosition,
} from '#2048/endgame/position';
import type { SolvedEndgame } from '#2048/endgame/solver';
import { BRIEF_SECONDS, describeCost, describeGoal, formatMegabytes } from '#2048/endgame/wording';
import { type EndgameTry, resultsAt } from '#2048/progress/endgame-tries';
import { CLOCKWISE, MIRROR, TURNS, type Turn, turnAgain } from '#2048/rules/turns';
import type { Localized } from '#i18n/text';
import { endgameText } from '#locales/endgame';
import { formationText, solveText, trainerText } from '#locales/endgame-trainer';
import { formatAddress, replaceAddress } from '#web/kit/address';
import { Button, ICONS, IconButton } from '#web/kit/button';
import { Choice, Field, Problem } from '#web/kit/fields';
import { explain, warnOf } from '#web/kit/notices';
import { PageFrame } from '#web/kit/page-frame';
import { language, say } from '#web/kit/settings';
import { studyAddress } from '../analysis/study.ts';
import { BoardPicture } from '../board/board.tsx';
import { engine } from '../coach/client.ts';
import { Arrows } from '../coach/parts.tsx';
import type { PageProps2048 } from '../types.ts';
import { cacheChanges, nameFor, SolveOffer, startSolving, useCost } from './solving.tsx';
import { MIRROR_ICON, TURN_ICON, useTries } from './trainer.tsx';

const GOALS = [64, 128, 256, 512];

interface Choices {
  readonly formation: Formation;
  readonly turn: Turn;
  readonly goal: number;
}

/** Every choice, by the key of its position. Of two turns that look alike, the plainer stands. */
const CHOICES = new Map(
  FORMATIONS.flatMap((formation) =>
    TURNS.flatMap((turn) => GOALS.map((goal) => ({ formation, turn, goal }))),
  )
    .reverse()
    .map((choices): [string, Choices] => [keyOf(positionOf(choices)), choices]),
);

export function Page({ query }: PageProps2048): VNode {
  const text = say(trainerText);
  const [tries] = useTries();
  const chosen = useSignal(CHOICES.get(query.get('choice') ?? ''));
  const kept = useKept();
  const choices = chosen.value ?? lastChoices(tries);
  const choose = (change: Partial<Choices>): void => {
    chosen.value = { ...choices, ...change };
    replaceAddress(formatAddress('2048/endgames', { choice: keyOf(positionOf(chosen.value)) }));
  };
  const { formation, turn, goal } = choices;
  return (
    <PageFrame title={text.title}>
      <section class="card stack">
        <p>{text.invitation}</p>
        <div class="formations" role="radiogroup" aria-label={text.formation}>
          {FORMATIONS.map((each) => (
            <label
              key={each.name}
              class="sunken stack gap-1 status small"
              aria-current={each === formation}
            >
              <input
                type="radio"
                class="covering"
                name="formation"
                checked={each === formation}
                onChange={() => choose({ formation: each, goal: usualGoal(each.board) })}
              />
              <Picture position={positionOf({ formation: each, turn, goal })} />
              <b class="display">{say(formationText)[each.name]}</b>
            </label>
          ))}
          <div class="centered gap-1 compact">
            <Button
              label={text.turn}
              icon={TURN_ICON}
              onClick={() => choose({ turn: turnAgain(turn, CLOCKWISE) })}
            />
            <Button
              label={text.mirror}
              icon={MIRROR_ICON}
              onClick={() => choose({ turn: turnAgain(turn, MIRROR) })}
            />
          </div>
        </div>
        <div class="endgame-start halves">
          <Choice
            label={text.goal}
            value={goal}
            options={GOALS.map((tile) => [tile, String(tile)])}
            onChange={(tile) => choose({ goal: tile })}
          />
          <Start position={positionOf(choices)} tries={tries} />
        </div>
      </section>
      <div class="halves">
        <Paste kept={kept} />
        <Solved kept={kept} turn={turn} />
      </div>
    </PageFrame>
  );
}

function positionOf({ formation, turn, goal }: Choices): EndgamePosition {
  return turnPosition({ ...formation, goal }, turn);
}

/** A player keeps to one corner, so the page opens as it was for their latest try in a formation. */
function lastChoices(tries: readonly EndgameTry[]): Choices {
  const [formation] = FORMATIONS;
  const last = tries.map(({ position }) => CHOICES.get(keyOf(position))).find(Boolean);
  return last ?? { formation, turn: TURNS[0], goal: usualGoal(formation.board) };
}

function Picture({ position: { board, at } }: { readonly position: EndgamePosition }): VNode {
  return (
    <span class="board-box">
      <BoardPicture board={board} locks />
      {at && <Arrows size={board} reason={{ tiles: [at] }} />}
    </span>
  );
}

function Start({
  position,
  tries,
}: {
  position: EndgamePosition;
  tries: readonly EndgameTry[];
}): VNode {
  const text = say(trainerText);
  const start = { ...position, board: typicalStart(position.board, 'any') };
  const answer = useCost(start);
  const { cost, refusal } = answer ?? {};
  const { made, tries: count, kept } = resultsAt(tries, position);
  const needsSolving = cost !== undefined && cost.seconds > BRIEF_SECONDS;
  return (
    <div class="stack gap-2 small">
      <Button
        look="primary"
        label={needsSolving ? text.solveAndTrain : text.train}
        icon={ICONS.play}
        disabled={refusal !== undefined}
        href={refusal ? undefined : studyAddress('drill', position)}
        onClick={() => needsSolving && startSolving(start, cost.done)}
      />
      <div class="endgame-cost muted" role="status">
        {refusal && <SolveOffer position={start} answer={answer} />}
        {needsSolving && <p>{describeCost(cost, language.value)}</p>}
        {count > 0 && (
          <p class="display">
            {text.results({ made, tries: count })}{' '}
            {kept !== undefined && text.meanKept({ kept: formatExact(kept, language.value) })}
          </p>
        )}
      </div>
    </div>
  );
}

function Paste({ kept = [] }: { readonly kept?: readonly SolvedEndgame[] }): VNode {
  const text = say(trainerText);
  const code = useSignal('');
  const problem = useSignal<Localized>();
  const open = (event: Event): void => {
    event.preventDefault();
    try {
      const board = parseEndgameBoard(code.value);
      const usual = checkPosition({ board, goal: usualGoal(board) });
      // A larger goal that is solved already answers at once, and is probably the one in training.
      const solved = new Set(kept.map(({ endgame }) => nameOf(endgame)));
      const goal = GOALS.find(
        (tile) => tile >= usual.goal && solved.has(nameFor({ board, goal: tile })),
      );
      location.hash = studyAddress('analysis', { board, goal: goal ?? usual.goal });
    } catch (error) {
      problem.value = explain(error);
    }
  };
  return (
    <form class="card stack gap-2" onSubmit={open}>
      <h2>{text.own}</h2>
      <div class="paste row">
        <Field label={text.code}>
          <input
            value={code.value}
            placeholder="012212431fff2fff"
            spellcheck={false}
            autocapitalize="off"
            onInput={({ currentTarget }) => (code.value = currentTarget.value)}
          />
        </Field>
        <Button label={text.open} submit />
      </div>
      <Problem text={problem.value} />
    </form>
  );
}

function useKept(): readonly SolvedEndgame[] | undefined {
  const kept = useSignal<readonly SolvedEndgame[]>();
  useLayoutEffect(
    () => engine.watch('keptEndgames', undefined, { onResult: (found) => (kept.value = found) }),
    [cacheChanges.value],
  );
  return kept.value;
}

/** The usual formations are shown by name, and turned as the player has them. */
function Solved({
  kept,
  turn,
}: {
  readonly kept?: readonly SolvedEndgame[];
  readonly turn: Turn;
}): VNode {
  const text = say(solveText);
  const clear = (endgame: SolvedEndgame): void =>
    void engine.run('clearEndgame', endgame).then(() => cacheChanges.value++, warnOf);
  return (
    <section class="card stack gap-2">
      <h2>{text.kept}</h2>
      <p class="muted small">{kept?.length === 0 ? text.none : text.cache}</p>
      <ul class="solved-endgames divided">
        {kept?.map((each) => {
          const { goal: tile } = each.endgame;
          const formation = FORMATIONS.find(
            (one) => nameFor({ ...one, goal: tile }) === nameOf(each.endgame),
          );
          const position = formation
            ? positionOf({ formation, turn, goal: tile })
            : emptyPosition(each.endgame);
          const goal = describeGoal(position, language.value);
          return (
            <li key={nameOf(each.endgame)} class="row gap-3">
              <Picture position={position} />
              <span class="grow display">
                {formation && (
                  <small class="row muted">{say(formationText)[formation.name]} </small>
                )}
                {goal} {each.isPartial && <small class="badge">{say(endgameText).partial} </small>}
              </span>
              <span class="muted small numeric">{formatMegabytes(each.bytes, language.value)}</span>
              <IconButton
                label={text.clear({ goal })}
                icon={ICONS.trash}
                onClick={() => clear(each)}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
