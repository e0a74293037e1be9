// The board that questions go on once they are read: which one, its title, and how they matter.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { freshSeed } from '#core/chance';
import { LIMITS, printable } from '#core/input';
import { bringText } from '#locales/bring';
import { sourceText } from '#locales/workshop';
import { describeAnalysis } from '#snakes/analysis/sentences';
import type { BoardPace, BoardPlan } from '#snakes/formats/board-data';
import type { ReadQuestions } from '#snakes/formats/questions/read';
import { parseRules } from '#snakes/formats/rule-flags';
import { parseNumber } from '#snakes/formats/typed';
import { allQuestions, specialsOf } from '#snakes/rules/board';
import type { Rules } from '#snakes/rules/house-rules';
import { squareless, withRules } from '#snakes/rules/spread';
import { boundTo, TextField } from '#snakes/web/fields';
import { QuestionRuleField } from '#snakes/web/setup/rules-form';
import { useWork } from '#snakes/web/work';
import { Choice, Problem } from '#web/kit/fields';
import { language, say } from '#web/kit/settings';
import type { Draft } from '../draft.ts';
import { listOf, withMore, withPlaced, withReplaced } from '../edits.ts';
import { PlayersField } from '../forecast.tsx';
import { BoardPreview } from '../preview.tsx';

/** A group at one table, for part of a lesson. */
const USUAL = { players: 4, minutes: '15' };

type Target = 'file' | 'new' | 'this';

export interface Brought {
  readonly read: ReadQuestions;
  /** The file's name. */
  readonly name?: string;
  /** The file is being read again, so these questions can't be taken. */
  readonly isStale: boolean;
  /** Says that the questions are on a board, so that the pasted text need no longer be kept. */
  readonly onUse: () => void;
}

interface PlacingProps extends Omit<Brought, 'onUse'> {
  readonly draft: Draft;
  /** Called with the open board, if the questions go on that. */
  readonly onChange: (plan: BoardPlan) => void;
  /** Called otherwise, with a new board. */
  readonly onChoose: (plan: BoardPlan) => void;
}

export function hasJumps({ course }: ReadQuestions): boolean {
  return course !== undefined && course.board.jumps.size + specialsOf(course.board).size > 0;
}

export function titleOf({ title }: ReadQuestions, fileName = ''): string {
  return (title || fileName.replace(/\.\w+$/, '')).slice(0, LIMITS.titleLength);
}

export function Placing({ read, name, isStale, draft, onChange, onChoose }: PlacingProps): VNode {
  const text = say(bringText);
  const { plan } = draft;
  const present = allQuestions(plan.course.board).length;
  const targets: Target[] = hasJumps(read) ? ['file', 'new', 'this'] : ['new', 'this'];
  // The open board may be from another lesson, so a list replaces its questions by default only
  // straight after Duplicate.
  const isForThis =
    read.course !== undefined || draft.isNewCopy || (draft.savedId !== undefined && present === 0);
  const target = useSignal<Target>(targets[0] === 'new' && isForThis ? 'this' : targets[0]);
  const adds = useSignal(!draft.isNewCopy);
  const typedTitle = useSignal<string>();
  const title = typedTitle.value ?? titleOf(read, name);
  const base = target.value === 'file' && read.course ? read.course : plan.course;
  const chosenRules = useSignal<Rules>();
  const { ask, wrong } =
    chosenRules.value ??
    usualRules(target.value, base.rules, target.value === 'this' && present > 0);
  const rules = parseRules({ ask, wrong }, base.rules);

  const titled = ({ course, ...rest }: BoardPlan): BoardPlan => ({
    ...rest,
    course: { ...course, board: { ...course.board, title: title.trim() } },
  });
  const onThis = (): BoardPlan => {
    const ruled = { ...plan, course: withRules(plan.course, rules) };
    if (!read.course) return (adds.value ? withMore : withReplaced)(ruled, read.questions);
    return withPlaced(ruled, [
      ...(adds.value ? listOf(ruled) : []),
      ...listOf({ course: read.course }),
    ]);
  };
  return (
    <>
      <Choice
        label={text.target}
        {...boundTo(target)}
        options={targets.map((each) => [each, text.targets[each]])}
      />
      {target.value === 'this' && present > 0 && (
        <Choice
          label={text.present({ count: present })}
          {...boundTo(adds)}
          options={[
            [false, text.replace],
            [true, text.keep],
          ]}
        />
      )}
      <div class="halves">
        {target.value !== 'this' && (
          <TextField
            label={text.title}
            value={title}
            maxLength={LIMITS.titleLength}
            onType={(typed) => (typedTitle.value = typed)}
          />
        )}
        <QuestionRuleField rules={rules} onChange={(changed) => (chosenRules.value = changed)} />
      </div>
      {target.value === 'this' && <Placed plan={onThis()} isStale={isStale} onChoose={onChange} />}
      {target.value === 'file' && (
        <Placed
          plan={titled({ course: withRules(base, rules) })}
          isStale={isStale}
          onChoose={onChoose}
        />
      )}
      {target.value === 'new' && (
        <NewBoard
          read={read}
          rules={rules}
          pace={plan.pace}
          isStale={isStale}
          onChoose={(made) => onChoose(titled(made))}
        />
      )}
    </>
  );
}

/** A wrong answer costs something, unless the board is already a quiz with a rule of its own. */
function usualRules(target: Target, own: Rules, isQuiz: boolean): Pick<Rules, 'ask' | 'wrong'> {
  if (target === 'new') return { ask: 'turn', wrong: 'none' };
  return isQuiz || own.ask === 'turn' || own.wrong !== 'none'
    ? own
    : { ask: 'squares', wrong: 'back' };
}

interface BoardProps {
  readonly isStale: boolean;
  readonly onChoose: (plan: BoardPlan) => void;
}

function Placed({ plan, isStale, onChoose }: BoardProps & { readonly plan: BoardPlan }): VNode {
  const text = say(bringText);
  const spare = squareless(plan.course);
  const named = spare.slice(0, 5).map(({ ask }) => `“${printable(ask)}”`);
  const list = named.join(', ') + (spare.length > named.length ? '…' : '');
  return (
    <BoardPreview
      course={plan.course}
      label={text.use}
      isStale={isStale}
      onChoose={() => onChoose(plan)}
    >
      {spare.length > 0 && <p class="note">{text.noRoom({ count: spare.length, list })}</p>}
    </BoardPreview>
  );
}

interface NewBoardProps extends BoardProps {
  readonly read: ReadQuestions;
  readonly rules: Rules;
  /** That of the open board. */
  readonly pace?: BoardPace;
}

/** Generates a board for the questions and the length of the lesson. */
function NewBoard({
  read: { questions },
  rules,
  pace: usual,
  isStale,
  onChoose,
}: NewBoardProps): VNode {
  const text = say(bringText);
  const minutes = useSignal(USUAL.minutes);
  const pace = useSignal<BoardPace>({ players: USUAL.players, ...usual });
  const seed = useSignal(freshSeed());
  const { result, problem, isBusy } = useWork(
    async (analyst) => {
      const wish = { questions, rules, seed: seed.value, minutes: parseNumber(minutes.value) };
      const course = await analyst.generateBoard({ ...wish, ...pace.value });
      return { course, analysis: await analyst.analyze(course, pace.value) };
    },
    [questions, rules.ask, rules.wrong, minutes.value, pace.value, seed.value],
  );
  return (
    <>
      <div class="field-row">
        <TextField
          label={say(sourceText).amounts.minutes}
          inputMode="decimal"
          value={minutes.value}
          onType={(typed) => (minutes.value = typed.trim() || minutes.value)}
        />
        <PlayersField pace={pace.value} onChange={(changed) => (pace.value = changed)} />
      </div>
      <Problem text={problem} />
      {!result && isBusy && <p class="muted">{text.making}</p>}
      {result && (
        <BoardPreview
          course={result.course}
          label={text.use}
          isStale={isBusy || isStale}
          onChoose={() => onChoose({ course: result.course, pace: pace.value })}
          onAnother={() => (seed.value = freshSeed())}
        >
          <p class="muted small status">{describeAnalysis(result.analysis, language.value)[0]}</p>
        </BoardPreview>
      )}
    </>
  );
}
