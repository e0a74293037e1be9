import { type Signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Localized } from '#i18n/text';
import { formText } from '#locales/snakes';
import { setupText } from '#locales/snakes-page';
import { formatRules, parseRules, withRuleFlags } from '#snakes/formats/rule-flags';
import { hasChain } from '#snakes/formats/rule-words';
import { allQuestions } from '#snakes/rules/board';
import { askedQuestions, type Course, type RuleName, type Rules } from '#snakes/rules/house-rules';
import { answersMatter } from '#snakes/rules/step';
import { Choice, Problem, Select, Toggle } from '#web/kit/fields';
import { explain } from '#web/kit/notices';
import { say } from '#web/kit/settings';
import { TextField } from '../fields.tsx';

type Flags = Partial<Record<RuleName, string>>;

/**
 * Choices that were refused together. They stay in the form, since the next change may make them
 * valid.
 */
export type Refusal = { readonly flags: Flags; readonly reason: Localized } | undefined;

interface RulesFormProps {
  readonly course: Course;
  readonly onChange: (course: Course) => void;
  /** For a parent that must wait until nothing is refused. */
  readonly refusal?: Signal<Refusal>;
}

export function RulesForm({ course, onChange, ...props }: RulesFormProps): VNode {
  const text = say(setupText);
  const ownRefusal = useSignal<Refusal>();
  const { refusal = ownRefusal } = props;
  // A refusal doesn't carry over to another board or another set of rules.
  useLayoutEffect(() => {
    refusal.value = undefined;
  }, [course]);
  const { board, rules } = course;
  const flags: Flags = { ...formatRules(rules), ...refusal.value?.flags };
  const change = (changes: Flags): void => {
    const wanted = { ...refusal.value?.flags, ...changes };
    try {
      onChange(withRuleFlags(course, wanted));
      refusal.value = undefined;
    } catch (error) {
      refusal.value = { flags: wanted, reason: explain(error) };
    }
  };
  const field = (name: RuleName, usual: string): FieldProps => ({
    value: flags[name] ?? usual,
    onChange: (value) => change({ [name]: value }),
  });
  const toggle = (name: 'bump' | 'chain'): VNode => {
    const { value, onChange: set } = field(name, 'false');
    return (
      <Toggle label={text[name]} value={value === 'true'} onChange={(on) => set(String(on))} />
    );
  };
  const { entries } = Object;
  return (
    <div class="stack">
      {(allQuestions(board).length > 0 || rules.ask === 'turn') && (
        <QuestionRuleField
          rules={rules}
          caveat={caveatOf(course)}
          onChange={({ ask, wrong }) => change({ ask, wrong })}
        />
      )}
      <Choice
        label={text.overshoot}
        options={entries(text.overshoots)}
        {...field('overshoot', 'stay')}
      />
      <Choice label={text.again} options={entries(text.agains)} {...field('again', 'none')} />
      {(flags.again ?? 'none') !== 'none' && (
        <Choice label={text.third} options={entries(text.thirds)} {...field('third', 'none')} />
      )}
      <div>{[toggle('bump'), toggle('chain')]}</div>
      {rules.chain && !hasChain(board) && <p class="muted small">{say(formText).noChain}</p>}
      <Choice label={text.startOn} options={entries(text.starts)} {...field('start', '0')} />
      <TextField label={text.enter} placeholder={text.enterHint} {...field('enter', '')} />
      <DiceFields {...field('dice', '1d6')} />
      <TextField label={text.weights} placeholder={text.weightsHint} {...field('weights', '')} />
      <Problem text={refusal.value?.reason} />
    </div>
  );
}

interface QuestionRuleProps {
  readonly rules: Rules;
  /** Shown in place of what the chosen rule does, where it does nothing. */
  readonly caveat?: string;
  readonly onChange: (rules: Rules) => void;
}

/** How questions matter: the rules `ask` and `wrong` as one choice. */
export function QuestionRuleField({ rules, caveat, onChange }: QuestionRuleProps): VNode {
  const text = say(formText);
  const choose = (rule: string): void =>
    onChange(parseRules(rule === 'turn' ? { ask: rule } : { ask: 'squares', wrong: rule }, rules));
  const chosen = rules.ask === 'turn' ? 'turn' : (rules.wrong ?? 'none');
  return (
    <div class="stack gap-1">
      <Select<string>
        label={text.questions}
        options={Object.entries(text.questionRules)}
        value={chosen}
        onChange={choose}
      />
      <p class="muted small">{caveat ?? text.questionEffects[chosen]}</p>
    </div>
  );
}

function caveatOf(course: Course): string | undefined {
  const text = say(formText);
  if (askedQuestions(course).length === 0) return text.nothingAsked;
  return course.rules.wrong === 'jumps' && !answersMatter(course)
    ? text.noQuestionOnJump
    : undefined;
}

interface FieldProps {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** Reads and writes `cycle` or NdM. */
function DiceFields({ value, onChange }: FieldProps): VNode {
  const text = say(setupText);
  const [count, faces = '6'] = value.split('d');
  const counts = [1, 2, 3, 4].map(
    (dice) => [String(dice), text.diceCount({ count: dice })] as const,
  );
  return (
    <div class="field-row">
      <Select
        label={text.dice}
        value={count}
        options={[...counts, ['cycle', text.cycle]]}
        onChange={(chosen) => onChange(chosen === 'cycle' ? chosen : `${chosen}d${faces}`)}
      />
      {value !== 'cycle' && (
        <TextField
          label={text.faces}
          inputMode="numeric"
          value={faces}
          onChange={(typed) => onChange(`${count}d${typed}`)}
        />
      )}
    </div>
  );
}
