// A question, and how it is checked.
import { badArgument, checkLength, checkOptionNames, checkText, quote } from '#core/input';
import { refuse } from '#locales/snakes';

/** The most characters in any one text of a question. */
export const LONGEST_QUESTION = 1000;
/** The most choices that a question may have, and the most other answers. */
export const MOST_CHOICES = 26;

export interface Question {
  readonly ask: string;
  /** The text of the right answer, never its letter. Absent where a person has to judge. */
  readonly answer?: string;
  /** Two or more, in the order in which they are shown. `answer` and `accept` are among them. */
  readonly choices?: readonly string[];
  /** Other answers that count as right. */
  readonly accept?: readonly string[];
  /** Shown with the answer. */
  readonly explain?: string;
}

/** Parts that are blank are left out. */
export function checkQuestion(question: Question): Question {
  if (Object(question) !== question) throw badArgument('question', "{ ask: '7 × 8?' }", question);
  checkOptionNames(question, ['ask', 'answer', 'choices', 'accept', 'explain']);
  const ask = checkPart('ask', '7 × 8?', question.ask);
  if (!ask) throw refuse('empty-question');
  const choices = checkParts('choices', question.choices);
  if (choices.length === 1) throw refuse('one-choice', { ask: quote(ask) });
  const first = checkPart('answer', '56', question.answer ?? '');
  const keys = [...new Set([first, ...checkParts('accept', question.accept)])].filter(Boolean);
  const stray = choices.length > 0 && keys.find((key) => !choices.includes(key));
  if (stray) throw refuse('not-a-choice', { ask: quote(ask), answer: quote(stray) });
  const explain = checkPart('explain', '7 × 4 is 28, doubled.', question.explain ?? '');
  const [answer, ...accept] = keys;
  return {
    ask,
    ...(answer && { answer }),
    ...(choices.length > 0 && { choices }),
    ...(accept.length > 0 && { accept }),
    ...(explain && { explain }),
  };
}

export function checkQuestions(questions: readonly Question[] = []): Question[] {
  if (!Array.isArray(questions)) throw badArgument('questions', "[{ ask: '7 × 8?' }]", questions);
  return questions.map(checkQuestion);
}

/** Gives nothing for a blank text. */
function checkPart(name: string, example: string, text: string): string {
  return checkLength(checkText(name, example, text), LONGEST_QUESTION).trim() && text;
}

function checkParts(name: string, texts: readonly string[] = []): string[] {
  if (!Array.isArray(texts)) throw badArgument(name, "['54', '56']", texts);
  if (texts.length > MOST_CHOICES) throw refuse('too-many-choices', { most: MOST_CHOICES });
  return texts.filter((text) => checkPart(name, '56', text));
}

/** Every answer that counts as right, the key first. */
export function rightAnswers({ answer, accept = [] }: Question): string[] {
  return answer === undefined ? [] : [answer, ...accept];
}

/** The letter that a choice is shown with: A for the first. */
export function choiceLetter(index: number): string {
  return String.fromCharCode(65 + index);
}
