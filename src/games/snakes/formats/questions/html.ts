// The HTML that Moodle and Anki keep their texts in, as the plain text of a question.
import { Parser } from 'htmlparser2';
import { checkLength } from '#core/input';
import { choiceLetter, LONGEST_QUESTION } from '#snakes/rules/question';
import { inScript, type Script } from '../reading/scripts.ts';

export interface PlainText {
  readonly text: string;
  /** It had a picture, a sound or a film, which is not in the text. */
  readonly hasMedia: boolean;
}

/** With its markup, but without the data of its pictures. A word processor's HTML is long. */
export const LONGEST_MARKUP = 100 * LONGEST_QUESTION;

const BLOCK = /^(?:br|p|div|li|[uod]l|d[dt]|tr|table|h[1-6r]|pre|blockquote|section|figure)$/;
/** A formula in MathML counts as a picture, since without its markup ½ would be 12. */
const MEDIA = /^(?:img|audio|video|object|embed|iframe|svg|canvas|math)$/;
const UNSHOWN = /^(?:style|script|head|title|template|rp)$/;
const SCRIPTS = new Map<string, Script>([
  ['sup', 'superscript'],
  ['sub', 'subscript'],
]);
/** A < that begins no tag, as in the formula a<b. A parser would drop the text after it. */
const LESS_THAN =
  /<(?![!?]|\/?[a-z][\w:-]*(?:\s*\/?>|(?:\s+[\w:-]+){1,5}\s*=\s*(?:["']|[^<>]*>)))/gi;
const ANKI_SOUND = /\[sound:[^\][]*\]/g;
/** Stands for a space of code until the other spaces have been collapsed. */
const KEPT_SPACE = '\0';

/** Pictures may be written into the HTML itself, and take megabytes. */
export function withoutPictureData(html: string): string {
  return html.replace(/;base64,[\w+/\n ]{100}[\w+/\n ]*/g, '');
}

/** HTML that is far longer than any question is refused. */
export function plainFromHtml(html: string): PlainText {
  const markup = withoutPictureData(html);
  if (markup.length > LONGEST_MARKUP) checkLength(markup, LONGEST_QUESTION);
  const silent = markup.replace(ANKI_SOUND, '');
  const read = /[<&]/.test(silent)
    ? parse(silent.replace(LESS_THAN, '&lt;'))
    : { text: silent.replace(/\s+/g, ' '), hasMedia: false };
  const lines = read.text.split('\n').map((line) => line.replace(/ +/g, ' ').trim());
  return {
    text: lines.filter(Boolean).join('\n').replaceAll(KEPT_SPACE, ' ').trim(),
    hasMedia: read.hasMedia || silent !== markup,
  };
}

function parse(html: string): PlainText {
  let [text, hasMedia, hidden, preformatted] = ['', false, 0, 0];
  /** The text before each <sup> or <sub> that is open. */
  const before: string[] = [];
  /** The lists that are open. Answers may refer to the numbers or letters of their items. */
  const lists: { type?: string; count: number }[] = [];
  new Parser({
    onopentag(name, { type = '1' }) {
      hasMedia ||= MEDIA.test(name);
      if (MEDIA.test(name) || UNSHOWN.test(name)) hidden++;
      if (BLOCK.test(name)) text += '\n';
      if (name === 'td' || name === 'th') text += ' ';
      if (name === 'pre') preformatted++;
      if (name === 'ol' || name === 'ul') lists.push({ count: 0, ...(name === 'ol' && { type }) });
      const list = name === 'li' ? lists.at(-1) : undefined;
      if (list?.type) text += `${itemMark(list.type, list.count++)}. `;
      if (!SCRIPTS.has(name)) return;
      before.push(text);
      text = '';
    },
    ontext(more) {
      if (hidden > 0) return;
      text += preformatted > 0 ? more.replace(/[^\S\n]/g, KEPT_SPACE) : more.replace(/\s+/g, ' ');
    },
    onclosetag(name) {
      if (MEDIA.test(name) || UNSHOWN.test(name)) hidden--;
      if (BLOCK.test(name)) text += '\n';
      if (name === 'pre') preformatted--;
      if (name === 'ol' || name === 'ul') lists.pop();
      const script = SCRIPTS.get(name);
      if (script)
        text = (before.pop() ?? '') + inScript(script, checkLength(text, LONGEST_QUESTION));
    },
  }).end(html);
  return { text, hasMedia };
}

function itemMark(type: string, index: number): string {
  if (type === 'A') return choiceLetter(index);
  return type === 'a' ? choiceLetter(index).toLowerCase() : String(index + 1);
}
