// Answering one question by key: typing or choosing, its mark, and a person's last word on it.
import type { Locale } from '#i18n/text';
import { playText } from '#locales/snakes-terminal';
import { screenText } from '#locales/terminal';
import { plainLine } from '#snakes/formats/log';
import { type Mark, markAnswer } from '#snakes/rules/marking';
import { choiceLetter, LONGEST_QUESTION, type Question } from '#snakes/rules/question';
import type { KeyHint } from '#terminal/kit/full-screen';
import { askLines, choiceLines, keyLines } from './cards.ts';

/** The status has room for this much of the end of what is typed. */
const SHOWN_TYPED = 30;

/**
 * While the entry is `paused`, the shell's keys work. A question is `judging` when a person must say
 * whether it was right: it has nothing to show, or was answered aloud.
 */
type Stage = 'typing' | 'paused' | 'marked' | 'judging';

export class Answering {
  readonly #question: Question;
  readonly #language: Locale;
  readonly #say: ReturnType<typeof playText>;
  #stage: Stage;
  #typed = '';

  constructor(question: Question, language: Locale) {
    this.#question = question;
    this.#language = language;
    this.#say = playText(language);
    this.#stage = keyLines(question, language).length === 0 ? 'judging' : 'typing';
  }

  get isTyping(): boolean {
    return this.#stage === 'typing';
  }

  /** A space that was meant for the dice doesn't begin an answer. */
  type(character: string): void {
    if (this.#typed.length < LONGEST_QUESTION) this.#typed = (this.#typed + character).trimStart();
  }

  /** Gives the answer to play once it is settled. Enter doesn't settle it, as it may come twice. */
  press(key: string): Mark | undefined {
    if (this.#stage === 'typing') this.#edit(key);
    else if (this.#stage === 'paused') {
      if (['return', 'escape', 'space'].includes(key)) this.#stage = 'typing';
    } else if (key === 'c' || key === 'x') return key === 'c' ? 'right' : 'wrong';
    else if (key === 'space' && this.#stage === 'marked') return this.#mark;
    return undefined;
  }

  #edit(key: string): void {
    if (key === 'backspace') this.#typed = this.#typed.replace(/.$/u, '');
    else if (key === 'escape') this.#stage = 'paused';
    else if (key === 'tab') this.#stage = 'judging';
    else if (key === 'return' && this.#said !== '') this.#stage = 'marked';
  }

  /** Typing 3 means the choice "3" if there is one, and otherwise the third. -1 if none is meant. */
  get #chosen(): number {
    const { choices = [] } = this.#question;
    const typed = this.#typed.normalize('NFKC').trim();
    const found = [
      choices.findIndex((_, index) => choiceLetter(index) === typed.toUpperCase()),
      choices.findIndex((answer) => {
        return markAnswer({ ask: '?', choices, answer }, this.#typed) === 'right';
      }),
      choices.findIndex((_, index) => String(index + 1) === typed),
    ];
    return found.find((index) => index >= 0) ?? -1;
  }

  get #said(): string {
    const { choices } = this.#question;
    return choices ? (choices[this.#chosen] ?? '') : this.#typed;
  }

  get #mark(): Mark {
    return markAnswer(this.#question, this.#said);
  }

  paragraphs(): string[] {
    const question = this.#question;
    const asked = askLines(question);
    if (this.#stage !== 'marked') {
      const isJudging = this.#stage === 'judging';
      const choices = choiceLines(question, isJudging ? -1 : this.#chosen);
      return [...asked, ...choices, ...(isJudging ? keyLines(question, this.#language) : [])];
    }
    const verdict = this.#say.marks[this.#mark]({ said: plainLine(this.#said) });
    return [...asked, '', verdict, ...keyLines(question, this.#language)];
  }

  prompt(name: string): string {
    const say = this.#say;
    if (this.#stage === 'paused') return say.paused;
    if (this.#stage === 'judging') return say.judge;
    if (this.#stage === 'marked') return say.afterMark[this.#mark];
    const typed = Array.from(this.#typed).slice(-SHOWN_TYPED).join('');
    return say[this.#question.choices ? 'toChoose' : 'toAnswer']({ name, typed });
  }

  keys(): KeyHint[] {
    const { answer, reveal, otherKeys, resume, judge, goOn } = this.#say.keys;
    if (this.#stage === 'paused') return [['Enter', resume]];
    if (this.#stage === 'judging') return [['c x', judge]];
    if (this.#stage === 'marked') {
      return [
        [screenText(this.#language).space, goOn],
        ['c x', judge],
      ];
    }
    return [
      ['Enter', answer],
      ['Tab', reveal],
      ['Esc', otherKeys],
    ];
  }
}
