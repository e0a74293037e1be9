// The words that people head a column or begin a line with in a list of questions, and the ways in
// which a question ends. No such list is complete, so columns are also known by what they hold.
import { LRUCache } from 'lru-cache';

/** Each is matched against a name in lower case and without accents. */
const WORDS = {
  question:
    'questions?|ques|qn|q|ask|prompts?|problems?|tasks?|clues?|stem|terms?|words?|verbs?|infinitiv[eo]?|front|fragen?|begriff|wort|palabra|palavra|parola|mot|слово|单词|單詞|単語|단어|vraag|preguntas?|enunciado|perguntas?|questao|enonce|domanda|pytanie|otazka|kerdes|intrebare|soru|soal|pertanyaan|cau hoi|вопросы?|питання|запитання|задание|ερωτηση|(?:ال)?سوال|שאלה|परशन|सवाल|问题|問題|题目|題目|题干|題幹|试题|問題文|질문|문제',
  answer:
    'answers?|ans|key|solutions?|responses?|definitions?|meanings?|translations?|back|reponses?|antwort(?:en)?|losung(?:en)?|ubersetzung|bedeutung|significado|traduc(?:cion|tion|ao)|traduzione|перевод|释义|意思|意味|뜻|antwoord|respuestas?|solucion(?:es)?|clave|respostas?|gabarito|risposta|soluzion[ei]|odpowiedzi?|odpoved|valasz|megoldas|raspuns|cevap|jawaban|kunci(?: jawaban)?|dap an|ответы?|ключи?|відповідь|απαντηση|(?:ال)?(?:اجابة|جواب)|תשובה|उततर|जवाब|答案?|解答|정답',
  right:
    'correct[aeo]?s?|right|bonnes?|juste|richtige?|corret+[ao]|certa|poprawna|prawidlowa|spravna|helyes|dogru|benar|dung|(?:правильн|верн)\\p{L}+|(?:ال)?صحيحة?|נכונה|सह|正[确確解]|[参參]考|标准|標準',
  wrong:
    'incorrect[aeo]?s?|wrong|false|bad|distractors?|fausses?|mauvaises?|falsche?|errad[ao]s?|sbagliata|salah|(?:неправильн|неверн)\\p{L}+|错误|錯誤|干扰项',
  choice:
    'options?|opts?|choices?|alternativ[ae]s?|variants?|choix|propositions?|opcion(?:es)?|opcao|opcoes|opzion[ei]|optionen|antwortmoglichkeit(?:en)?|pilihan|opsi|lua chon|phuong an|варианты?|विकलप|选项|選項|選択肢',
  explanation:
    'explanations?|explain|feedback|rationale|reason|why|explicacion|explicacao|explication|justificativa|erklarung|spiegazione|wyjasnienie|pembahasan|penjelasan|giai thich|(?:пояс|объяс)нение|(?:ال)?شرح|वयखय|(?:答案)?解析|解释|解釋|解説',
  accept: 'also accepted|accept(?:ed)?(?: answers?)?|other answers?|synonyms?',
  number: '#|no|nr|num|n°|№|number|id|index|idx|номер|[序题題编編][号號]',
  true: 't|true|yes|vrai|wahr|richtig|verdader[oa]|verdadeiro|vero|benar|dung|верно|да|सह|[对對是√✓✔✅〇○]|正[确確]',
  false: 'f|false|no|faux|falsch|fals[oa]|salah|sai|неверно|нет|गलत|[错錯][误誤]?|[否×✗✘❌]',
} as const;

export type Word = keyof typeof WORDS;

const FILLER = 'the|your|model|text|texte|title|content|body|is|s|la|de|del|текст|内容|文本';
/** Longer text is a sentence, not a name. */
const LONGEST_NAME = 120;

// The lists are written with some vowel signs, for the reader's sake.
const source = (word: Word): string => WORDS[word].normalize('NFD').replace(/\p{M}/gu, '');
const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'u');
const any = (...words: Word[]): string => `(?:${words.map(source).join('|')})`;

const ANSWER = any('answer', 'choice');
const NAMES: Record<Word, RegExp> = {
  question: whole(source('question')),
  // Such as "Answer", "Correct", "Correct option number" or "Respuesta correcta".
  answer: whole(
    `(?:(?:${any('right')} ?${ANSWER}?|${ANSWER} ?${any('right')}|${any('answer')})(?: key)?)(?: (?:${source('number')}|letter|indices|indexes))?`,
  ),
  right: whole(`.*(?<![a-z]|не)${any('right')}(?![a-z]).*`),
  wrong: whole(`${any('wrong')} ?${ANSWER}?|${ANSWER} ?${any('wrong')}`),
  choice: whole(`(?:(?:${source('answer')}|possible) ?)?${any('choice')}(?: ${ANSWER}а?)?`),
  explanation: whole(`(?:\\S+ )?${any('explanation')}`),
  accept: whole(source('accept')),
  number: whole(`(?:${any('question')} ?)?${any('number')}`),
  true: whole(source('true')),
  false: whole(source('false')),
};

/** A name without its case, accents, remarks and punctuation: `Réponse_1 (max 75)` is `reponse 1`. */
export function bareName(name: string): string {
  if (name.length > LONGEST_NAME) return '';
  return name
    .replace(/[(（][^()（）]*[)）]|\s[-–]\s.*/gs, ' ')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/(\p{L})(\d)/gu, '$1 $2')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replaceAll('đ', 'd')
    .replaceAll('ł', 'l')
    .replace(/[\s*:：._\-[\]【】。]+/g, ' ')
    .trim();
}

const FILLERS = new RegExp(`(?:^| )(?:${FILLER})(?= |$)|(?<=\\S{2})(?:text|内容)$`, 'gu');

/** A list says "Answer" thousands of times, and tidying a name is slow. */
const coreNames = new LRUCache<string, string>({
  max: 1000,
  memoMethod: (name) => bareName(name).replace(FILLERS, '').trim(),
});

/** The whole name must be that word, since any question may have the word "question" in it. */
export function isNamed(word: Word, name: string): boolean {
  return name.length <= LONGEST_NAME && NAMES[word].test(coreNames.memo(name));
}

/** Undefined unless the text is a word or a sign for true or false. */
export function truthOf(text: string): boolean | undefined {
  return isNamed('true', text) || (isNamed('false', text) ? false : undefined);
}

// biome-ignore format: a list of codes reads best in a row
const LANGUAGES = 'ar de el en es fr he hi id it ja ko la nl pl pt ru sv tr uk vi zh'.split(' ');
let languageNames: ReadonlySet<string> | undefined;

/** A list of vocabulary is often headed with its two languages, in any language. */
export function namesLanguage(name: string): boolean {
  languageNames ??= new Set(
    LANGUAGES.flatMap((spoken) => {
      const names = new Intl.DisplayNames(spoken, { type: 'language' });
      return LANGUAGES.map((code) => bareName(names.of(code) ?? code));
    }),
  );
  return languageNames.has(bareName(name));
}

export function endsAsQuestion(text: string): boolean {
  return /[?？؟=]["”»]?$/.test(text.slice(-2));
}

/** The share of the items that pass a test. Of no items, none do. */
export function shareOf<T>(items: readonly T[], test: (item: T, index: number) => unknown): number {
  return items.filter(test).length / (items.length || 1);
}

/** A pattern holds for a file if it holds for this share of its rows, since people make slips. */
export const MOST = 0.8;
