// A quiz on its board, with the four ways to play it.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { freshSeed, seededRandom } from '#core/chance';
import { LIMITS } from '#core/input';
import { phrase } from '#i18n/text';
import { bringText } from '#locales/bring';
import { quizText } from '#locales/class-quiz';
import { makeText } from '#locales/make-quiz';
import { enterText, serverText } from '#locales/rooms';
import { ROOM_LIMITS } from '#online/limits';
import type { Quiz } from '#online/state';
import { FAIR_CHANCE } from '#snakes/analysis/luck';
import { describeChanceAhead } from '#snakes/analysis/sentences';
import { formatPlanLink } from '#snakes/formats/link';
import { snakesRoomGame } from '#snakes/room/status';
import { allQuestions, type Board, createBoard } from '#snakes/rules/board';
import { prepareQuestions } from '#snakes/rules/class-quiz';
import { lapCourse } from '#snakes/rules/laps';
import { replaceAddress } from '#web/kit/address';
import { Button, ICONS } from '#web/kit/button';
import { Dialog } from '#web/kit/dialog';
import { Problem, Select } from '#web/kit/fields';
import { offerUndo, warnOf } from '#web/kit/notices';
import { useForm } from '#web/kit/room/actions';
import { openNewRoom, SERVER_COMMAND, useHealth } from '#web/kit/room/server';
import { language, say } from '#web/kit/settings';
import { useSingleTaps } from '#web/kit/single-taps';
import { Drawing } from '../board/drawing.tsx';
import type { SnakesHost } from '../contract.ts';
import { boundTo, TextField } from '../fields.tsx';
import { SNAKES_ICONS } from '../icons.tsx';
import { editsElsewhere } from '../saved-boards.ts';
import { useWork, useWorker } from '../work.ts';
import type { Draft } from '../workshop/draft.ts';
import { playPlan } from '../workshop/forecast.tsx';
import { PrintForm } from '../workshop/print/print-form.tsx';
import { usePrinting } from '../workshop/print/printing.ts';
import { addressToEdit } from '../workshop/share-form.tsx';
import { quizAddress } from './making.ts';

const MINUTES = [3, 5, 7, 10, 15, 20, 30, 45];
const DAYS = [1, 2, 3, 5, 7, 14, 28];
const USUAL_MOST_ANSWERS = 30;
const ANSWERS = [5, 10, 15, 20, 30, 40, 50, 100];

export function WaysToPlay({ draft, host }: { draft: Draft; host: SnakesHost }): VNode {
  const text = say(makeText);
  const { plan, course } = draft;
  const { board } = course;
  const printing = usePrinting(plan);
  const isPrinting = useSignal(false);
  const health = useHealth();
  const prepared = useMemo(
    () => prepareQuestions(allQuestions(board), seededRandom('')),
    [board.questions, board.spareQuestions],
  );
  const count = prepared.questions.length;
  const hasRooms = health?.status !== 'static' && count > 0;
  useSingleTaps();
  useLayoutEffect(() => draft.catchUp(), [editsElsewhere.value]);
  useLayoutEffect(
    () => void quizAddress(draft).then(replaceAddress, warnOf),
    [draft.savedId ?? plan],
  );
  const edit = async (): Promise<void> =>
    location.assign(`${await addressToEdit(plan, draft.savedId)}&tab=questions`);
  return (
    <div class="quiz-ways halves">
      <section class="card stack gap-3">
        <TextField
          label={say(bringText).title}
          value={board.title}
          maxLength={LIMITS.titleLength}
          onType={(title) =>
            draft.change({ course: { ...course, board: { ...board, title } } }, 'title')
          }
        />
        <div class="row spread compact">
          <p class="display">{text.questions({ count: allQuestions(board).length })}</p>
          <Button label={text.edit} icon={ICONS.pencil} onClick={() => void edit().catch(warnOf)} />
        </div>
        {prepared.leftOut > 0 && (
          <p class="note">{say(quizText).leftOut({ count: prepared.leftOut })}</p>
        )}
        {prepared.givenChoices > 0 && (
          <p class="note">{say(quizText).givenChoices({ count: prepared.givenChoices })}</p>
        )}
        {hasRooms && <RoomForms draft={draft} count={count} />}
        {health?.status === 'static' && (
          <div class="stack gap-2 small">
            <p>{text.needsServer}</p>
            <code class="sunken">{SERVER_COMMAND}</code>
          </div>
        )}
        {health?.status === 'silent' && <p class="note">{say(serverText).silent}</p>}
        <div class="cluster filled">
          <Button
            look={hasRooms ? 'plain' : 'primary'}
            label={text.oneScreen}
            icon={ICONS.play}
            onClick={() => playPlan(host, plan)}
          />
          <Button
            label={text.print}
            icon={SNAKES_ICONS.print}
            onClick={() => (isPrinting.value = true)}
          />
        </div>
      </section>
      <BoardCard draft={draft} />
      {isPrinting.value && (
        <Dialog title={text.print} onClose={() => (isPrinting.value = false)}>
          <PrintForm draft={draft} printing={printing} />
        </Dialog>
      )}
    </div>
  );
}

/** `count` is the number of questions that the server can mark. */
function RoomForms({ draft, count }: { draft: Draft; count: number }): VNode {
  const text = say(makeText);
  const { isBusy, problem, send } = useForm();
  const isHomework = useSignal(false);
  const [minutes, days] = [useSignal(10), useSignal(7)];
  // A missed question comes back, so it takes a few more answers than there are questions to meet them all.
  const usual = Math.min(USUAL_MOST_ANSWERS, Math.ceil(1.25 * count));
  const questions = useSignal(usual);
  const all = Math.min(count, ROOM_LIMITS.answersInQuiz);
  const amounts = [...new Set([...ANSWERS, usual, all])].sort((low, high) => low - high);
  const open = (quiz: Quiz, event: Event): void =>
    send(async () => {
      const options = await formatPlanLink({ course: draft.course });
      const wanted = { game: 'snakes', options, quiz, name: say(enterText).teacher } as const;
      await openNewRoom(async () => snakesRoomGame, wanted);
    }, event);
  return (
    <>
      <form
        class="field-with-button with-class"
        onSubmit={(event) => open({ minutes: minutes.value }, event)}
      >
        <Select
          label={text.time}
          {...boundTo(minutes)}
          options={MINUTES.map((each) => [each, text.minutes({ count: each })])}
        />
        <Button
          look="primary"
          label={text.withClass}
          icon={ICONS.people}
          disabled={isBusy}
          submit
        />
      </form>
      {!isHomework.value && <Problem text={problem} />}
      <Button label={text.homework} icon={ICONS.share} onClick={() => (isHomework.value = true)} />
      {isHomework.value && (
        <Dialog title={text.homework} onClose={() => (isHomework.value = false)}>
          <form
            class="stack"
            onSubmit={(event) => open({ days: days.value, questions: questions.value }, event)}
          >
            <Select
              label={text.openFor}
              {...boundTo(days)}
              options={DAYS.map((each) => [each, text.days({ count: each })])}
            />
            <Select
              label={text.eachAnswers}
              {...boundTo(questions)}
              options={amounts.map((each) => [each, text.questions({ count: each })])}
            />
            <p class="muted small">{text.missedReturn}</p>
            <Problem text={problem} />
            <Button look="primary" label={text.getLink} disabled={isBusy} submit />
          </form>
        </Dialog>
      )}
    </>
  );
}

/** The board, and how far knowing beats luck on it. */
function BoardCard({ draft }: { readonly draft: Draft }): VNode {
  const text = say(makeText);
  const { board, rules } = draft.course;
  const laps = useMemo(() => lapCourse(draft.course), [JSON.stringify([...board.jumps]), rules]);
  const { result: chance = null, isBusy: isStale } = useWork(
    (analyst) => analyst.chanceAhead(laps),
    [laps],
  );
  const [{ result, problem, isBusy }, start] = useWorker<Board>();
  useLayoutEffect(() => {
    if (!result) return;
    draft.change({ course: { rules, board: createBoard({ ...board, jumps: result.jumps }) } });
    offerUndo(phrase(makeText, 'newJumps'), () => draft.undo());
  }, [result]);
  const generate = (): void =>
    start(async (analyst) => {
      const { squares, columns, labels, specials } = board;
      const wish = {
        squares,
        columns,
        labels,
        specials,
        rules: { ...rules, ask: 'turn', wrong: 'none' } as const,
      };
      return (
        await analyst.generateBoard({ ...wish, questions: allQuestions(board), seed: freshSeed() })
      ).board;
    });
  const isKnown = !isStale && chance !== null;
  const isLucky = isKnown && chance < FAIR_CHANCE;
  return (
    <section class="card stack gap-3 quiz-preview">
      <Drawing board={laps.board} />
      <p class={isLucky ? 'note' : 'muted small'} aria-live="polite">
        {isKnown && <b>{isLucky ? text.lucky : text.fair} </b>}
        {isKnown && describeChanceAhead(chance, language.value)}
      </p>
      <Problem text={problem} />
      <Button
        label={text.anotherBoard}
        icon={SNAKES_ICONS.wand}
        disabled={isBusy}
        onClick={generate}
      />
    </section>
  );
}
