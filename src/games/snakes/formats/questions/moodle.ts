// Reads Moodle XML, in which Moodle exports a bank of questions.
import { SaxesParser } from 'saxes';
import { LIMITS } from '#core/input';
import { refuse } from '#locales/board-files';
import { atLine, checkMatchCount, countLines, plainText } from '../reading/rows.ts';
import {
  type Answer,
  type Answers,
  Bank,
  type BankQuestion,
  type Marked,
  type Reason,
} from './bank.ts';
import type { Entries } from './entries.ts';
import { LONGEST_MARKUP, withoutPictureData } from './html.ts';

interface XmlElement {
  readonly name: string;
  readonly attributes: Partial<Record<string, string>>;
  readonly children: XmlElement[];
  text: string;
}

/** A file is recognised by this many characters. */
const OPENING = 20_000;
/** What ends each part of XML in which a tag is only text. */
const CLOSERS: Partial<Record<string, string>> = { '<![CDATA[': ']]>', '<!--': '-->' };
const FORMATS = new Map<string | undefined, Marked['format']>([
  ['html', 'html'],
  ['plain_text', 'plain'],
  ['markdown', 'markdown'],
  ['moodle_auto_format', 'moodle'],
]);

export function isMoodleXml(text: string): boolean {
  const opening = text.slice(0, OPENING);
  return (
    /^\s*</.test(opening) && /<quiz[\s>]/.test(opening) && /<question\s+type\s*=/.test(opening)
  );
}

/** Each question is parsed alone, so that a stray & in one loses no other. */
export function readMoodleXml(text: string): Entries {
  const source = plainText(text);
  checkMatchCount(source, /[<&]/g, 2);
  const bank = new Bank();
  for (const { line, xml } of questionsIn(source)) {
    bank.add(line, () => {
      const short = withoutPictureData(xml).replace(
        /(<(?:file|image_base64)\b[^<>]*(?<!\/)>)[^<]*/g,
        '$1',
      );
      if (short.length > LONGEST_MARKUP) return 'tooLong';
      const question = parse(short);
      if (!question) return 'unreadable';
      if (question.attributes.type !== 'category') return readQuestion(question);
      bank.setCategory(textIn(child(question, 'category')));
      return undefined;
    });
  }
  return bank.finish();
}

/** Each <question>, with all that follows it up to the next. A file that is cut short is refused. */
function* questionsIn(source: string): Generator<{ line: number; xml: string }> {
  const marks = /<!\[CDATA\[|<!--|<question[\s>]|<\/quiz\s*>/g;
  let [start, line] = [0, 1];
  for (let found = marks.exec(source); found; found = marks.exec(source)) {
    const closer = CLOSERS[found[0]];
    if (closer) {
      marks.lastIndex = source.indexOf(closer, found.index) + 1;
      if (marks.lastIndex === 0) break;
      continue;
    }
    const xml = source.slice(start, found.index);
    if (/^<question[\s>]/.test(xml)) yield { line, xml };
    [start, line] = [found.index, line + countLines(xml)];
  }
  if (!source.startsWith('</quiz', start)) throw atLine(line, refuse('cut-short'));
}

/** Undefined if it is not well formed. */
function parse(xml: string): XmlElement | undefined {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [], text: '' }];
  const addText = (more: string): void => {
    open[open.length - 1].text += more;
  };
  const parser = new SaxesParser({ position: false, xmlns: false });
  // XML has no &rarr;, so it is left for the reader of the text's HTML.
  parser.ENTITIES = new Proxy(parser.ENTITIES, {
    get: (known, name: string) => known[name] ?? (/^\w+$/.test(name) ? `&${name};` : undefined),
  });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [], text: '' };
    open[open.length - 1].children.push(element);
    if (open.push(element) > LIMITS.nesting) parser.fail('too deep');
  });
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', ({ name, isSelfClosing }) => {
    const text = open.pop()?.text;
    // People write HTML straight into a <text>, where Moodle would have escaped it.
    if (open.some((each) => each.name === 'text')) {
      addText(isSelfClosing ? `<${name} />` : `<${name}>${text}</${name}>`);
    }
  });
  try {
    parser.write(xml).close();
  } catch {
    return undefined;
  }
  return open[0].children[0];
}

function readQuestion(question: XmlElement): BankQuestion | Reason {
  if (question.attributes.type === 'description') return 'noQuestion';
  const ask = marked(child(question, 'questiontext'), 'moodle');
  const answers = readAnswers(question, ask.format);
  if (typeof answers === 'string') return answers;
  return {
    ...answers,
    ask,
    explain: marked(child(question, 'generalfeedback'), ask.format),
    hasFeedback: children(question, 'answer').some((each) => textIn(child(each, 'feedback'))),
    hasMedia: textIn(child(question, 'image')) !== '',
  };
}

function readAnswers(question: XmlElement, format: Marked['format']): Answers | Reason {
  const written = children(question, 'answer');
  const answers = written.map(
    (each): Answer => ({
      ...marked(each, format),
      credit: Number.parseFloat(each.attributes.fraction ?? textIn(child(each, 'fraction'))) || 0,
    }),
  );
  switch (question.attributes.type) {
    case 'essay':
      return { kind: 'essay' };
    case 'multichoice':
    case 'multichoiceset':
    case 'oumultiresponse':
      return { kind: 'choice', answers };
    case 'shortanswer':
      return { kind: 'typed', answers };
    case 'truefalse': {
      const right = answers
        .filter(({ credit }) => credit > 0)
        .map(({ text }) => text.toLowerCase());
      // Old versions wrote the two words in the language of the site.
      if (right.length !== 1 || !/^(?:true|false)$/.test(right[0]))
        return { kind: 'choice', answers };
      return { kind: 'truefalse', isTrue: right[0] === 'true' };
    }
    case 'numerical': {
      const numbers = answers.map(({ text, credit }, index) => ({
        value: text,
        tolerance: textIn(child(written[index], 'tolerance')),
        credit,
      }));
      return { kind: 'number', answers: numbers.filter(({ value }) => /\d/.test(value)) };
    }
    case 'matching':
    case 'match':
      return {
        kind: 'matching',
        pairs: children(question, 'subquestion').map((each) => [
          marked(each, format),
          textIn(child(each, 'answer')),
        ]),
      };
    default:
      return 'unplayable';
  }
}

function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((each) => each.name === name) ?? [];
}

function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  return parent?.children.find((each) => each.name === name);
}

/** Most elements keep their text in a <text> of their own. */
function textIn(element: XmlElement | undefined): string {
  return (child(element, 'text') ?? element)?.text.trim() ?? '';
}

function marked(element: XmlElement | undefined, inherited: Marked['format']): Marked {
  return { text: textIn(element), format: FORMATS.get(element?.attributes.format) ?? inherited };
}
