import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { plainFormulas } from './formulas.ts';
import { markAnswer } from './marking.ts';

const mark = (answer, said) => markAnswer({ ask: '?', answer }, said);

/** Each pair is the key, a bar, and what was said. */
const pairs = (text) =>
  text
    .trim()
    .split(/\s*[\n¦]\s*/)
    .map((pair) => pair.split('|'));

test.each(
  pairs(String.raw`
    Paris| paris. ¦ New York|newyork ¦ it’s|it's ¦ “Hi”|"hi" ¦ ABC 12|ＡＢＣ　１２ ¦ 北京|北京。 ¦ दिल्ली|दिल्ली।
    ΟΔΟΣ|οδος ¦ İzmir|izmir ¦ etc.|etc ¦ .|. ¦ 0.5|.5 ¦ 0.5|0,5 ¦ 0,5|0.5 ¦ 1,500|1500 ¦ 1500|1 500
    1234.5|1.234,5 ¦ 1,234.5|1234,5 ¦ 100000|1,00,000 ¦ 1000000|1.000.000 ¦ 3.142|3,142 ¦ 0.125|0,125
    −2|-2 ¦ -2|- 2 ¦ 5|+5 ¦ 5|5. ¦ 56|५६ ¦ 56|٥٦ ¦ 2.5|٢٫٥ ¦ 12.5 cm|12,5cm ¦ 2, 3|2,3 ¦ 1/2|½ ¦ 1 1/2|1½
    3/4|3 / 4 ¦ 5²|5^2 ¦ H₂O|h2o ¦ x = 0.5|x=,5 ¦ $\frac{3}{4}$|3/4 ¦ $x^2$|x² ¦ $-\frac12$|-1/2
    $2\frac{1}{3}$|2 1/3 ¦ $90^\circ$|90° ¦ $2 \times 3$|2*3 ¦ $1{,}500$|1500 ¦ $3|$ 3 ¦ 25 ℃|25°C
    $\sqrt{2}$|sqrt(2) ¦ $x \le 3$|x<=3`),
)('%s takes %s as right', (key, said) => expect(mark(key, said)).toBe('right'));

test.each(
  pairs(String.raw`
    niño|nino ¦ cafe|café ¦ Łódź|Lodz ¦ Straße|Strasse ¦ ज़रा|जरा ¦ שָׁלוֹם|שלום ¦ necessary|neccessary
    necessary|necesary ¦ receive|recieve ¦ planet|plamet ¦ the Pacific Ocean|the Pasific Ocean
    12 metres|12 meters ¦ 1/2|2/4 ¦ 1/2|0.5 ¦ 1 1/2|3/2 ¦ 2.50|2.5 ¦ 2|2.0 ¦ 7|007 ¦ 50%|0.5 ¦ 5²|25
    2^-1|0.5 ¦ 3 × 10⁸|300,000,000 ¦ 1500|1.5e3 ¦ 1500|1.500 ¦ 1,500|1,5 ¦ 1,500|1.500 ¦ 12 cm|12 ¦ 12|12 cm ¦ $3|3
    50%|50 ¦ 90°|90 ¦ 12 cm²|12 ¦ 9.8 m/s²|9,8 ¦ 12厘米|12 ¦ x = 5|5 ¦ 2.50 kg|2.5 kg ¦ $\frac{3}{4}$|0.75`),
)('%s leaves %s to a person', (key, said) => expect(mark(key, said)).toBe('unsure'));

test.each(
  pairs(String.raw`
    56|65 ¦ 5²|52 ¦ 5²|5 ¦ x²|x2 ¦ -2|2 ¦ 1.5|15 ¦ 1,5|15 ¦ 0.125|125 ¦ 1,500|1.5 ¦ 1 1/2|11/2 ¦ 1 2|12
    2,000|2 ¦ 2, 3|2.3 ¦ 1234567|1234568 ¦ 12345678901234567890|12345678901234567891 ¦ 1/3|0.333 ¦ 1/0|2/0 ¦ 5!|5
    12 cm|12 m ¦ 12 cm|13 ¦ 12 cm²|12 cm³ ¦ 2x|2 ¦ 3π|3 ¦ √49|49 ¦ 3-2|3+2 ¦ 10₂|102 ¦ XXVIII|XXVII
    100 metres|101 metres ¦ cat|car ¦ Paris|Pari ¦ necessary|neccesary ¦ the black cat|the black car
    काम|कम ¦ ≠|= ¦ 中华人民共和国|中华人民共和图 ¦ Whale| ¦ Whale|. ¦ $\frac{3}{4}$|34 ¦ C++|C`),
)('%s takes %s as wrong', (key, said) => expect(mark(key, said)).toBe('wrong'));

test('numbers are read as Intl writes them, in any digits and with any grouping', () => {
  const locales = [
    'en',
    'hi',
    'fr',
    'sv',
    'de-CH',
    'ar-EG',
    'fa',
    'bn',
    'mr',
    'th-u-nu-thai',
    'my',
  ];
  const hundredths = fc.integer({ min: -1e11, max: 1e11 }).filter((count) => count !== 0);
  fc.assert(
    fc.property(hundredths, fc.constantFrom(...locales), (count, locale) => {
      const write = (each) => new Intl.NumberFormat(locale).format(each / 100);
      expect(mark(String(count / 100), write(count))).toBe('right');
      expect(mark(String(count / 100), write(count + 1))).toBe('wrong');
      expect(mark(String(count / 100), write(-count))).toBe('wrong');
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any text gets a mark, and a key is right for itself', () => {
  const pieces = [...'019 .,/^e%-+*²½${}_aß'.split(''), '\\frac', '\\sqrt', '[', '10^'];
  const text = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
  fc.assert(
    fc.property(text, text, (rest, said) => {
      const key = `1${rest}`;
      expect(mark(key, key)).toBe('right');
      expect(['right', 'wrong', 'unsure']).toContain(mark(key, said));
    }),
    { seed: 1, numRuns: 3000 },
  );
  expect(mark('1', `$${'{'.repeat(1900)}$`)).toBe('wrong');
  expect(plainFormulas(`$${'\\bar{'.repeat(20)}x$`)).toBe('x\u0305');
  expect(mark('1', '9'.repeat(1e6))).toBe('wrong');
});

test('the best mark among the accepted answers counts, and with no key a person judges', () => {
  const question = { ask: '?', answer: 'Washington', accept: ['Washington DC', 'DC'] };
  const said = ['washington dc', 'Washingtn', 'York'];
  expect(said.map((text) => markAnswer(question, text))).toEqual(['right', 'unsure', 'wrong']);
  expect(['Plum', ' '].map((text) => mark(undefined, text))).toEqual(['unsure', 'wrong']);
});

test('a choice is right or wrong, however like the key it is', () => {
  const choices = ['Polish', 'polish', 'Polish.', 'Pólish', 'Polishe'];
  for (const answer of choices) {
    expect(choices.map((said) => markAnswer({ ask: '?', choices, answer }, said))).toEqual(
      choices.map((choice) => (choice === answer ? 'right' : 'wrong')),
    );
  }
  expect(markAnswer({ ask: '?', choices, answer: 'Polish' }, 'POLISH')).toBe('wrong');
  const halves = { ask: '?', choices: ['$\\frac12$', '2/4', '0.5'], answer: '$\\frac12$' };
  const marks = ['1/2', '2 / 4', '0,5'].map((said) => markAnswer(halves, said));
  expect(marks).toEqual(['right', 'wrong', 'wrong']);
});

test.each([
  ['56', '56'],
  [undefined, '56'],
  [{ ask: '?', answer: 56 }, '56'],
  [{ ask: '?', answer: '56', accept: '56' }, '56'],
  [{ ask: '?', answer: '56' }, 56],
  [{ ask: '?', answer: '56' }, undefined],
])('markAnswer(%j, %j) is refused', (question, said) => {
  expect(refusalOf(() => markAnswer(question, said)).code).toBe('bad-argument');
});

test.each(
  pairs(String.raw`
    Is $\sqrt{49}$ odd?|Is √49 odd? ¦ $3 and $4|$3 and $4 ¦ \(\frac{x+1}{2y}\)|(x+1)/(2y) ¦ $\frac12x$|(1/2)x
    $x^{10} + a_1^{-2}$|x¹⁰ + a₁⁻² ¦ $2^{n+1}$|2^(n+1) ¦ $\sqrt[3]{x+1}$|³√(x+1) ¦ $\pi r^2$|π r²
    $$\left(\frac{\frac{1}{2}}{3}\right)$$|((1/2)/3) ¦ $5\,\text{km} \le 50\%$|5 km ≤ 50% ¦ $\sin\theta$|sinθ
    $\frac{1}{2}^2$|(1/2)² ¦ $\frac{1}{2}\pi$|(1/2)π ¦ $\frac{1}{2} \times 4$|1/2 × 4 ¦ $\frac{3$|3/()`),
)('%s is %s in plain text', (tex, plain) => expect(plainFormulas(tex)).toBe(plain));
