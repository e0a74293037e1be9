import { expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { plainFromHtml } from './html.ts';

test.each([
  ['Legs of a <b>spider</b>', 'Legs of a spider'],
  ['eight&nbsp;legs &amp; &#39;caf&eacute;&#x27; &lt;b&gt;', "eight legs & 'café' <b>"],
  ['a tadpole<br>(it swims)', 'a tadpole\n(it swims)'],
  ['<p>One\n  line</p>\n<p><br></p><div>Two</div>', 'One line\nTwo'],
  ['Which?<ul><li>ice<li>steam</ul>', 'Which?\nice\nsteam'],
  ['<ol><li>ice</li><li>steam</li></ol><ol type="a"><li>fog</ol>', '1. ice\n2. steam\na. fog'],
  ['<table><tr><td>1</td><td>2</td></tr><tr><td>3</td></tr></table>', '1 2\n3'],
  ['5<sup>2</sup>, 10<sup><i>-3</i></sup>, H<sub>2</sub>O', '5², 10⁻³, H₂O'],
  ['x<sup>n+1</sup>, a<sub>n</sub>, v<sub>max</sub>, 1<sup>st</sup>', 'x^(n+1), a_n, v_(max), 1st'],
  ['<style>p { color: red }</style><script>alert(1)</script><!-- x -->Why?', 'Why?'],
  ['Is \\(a<b\\) if $\\frac{a}{b} < 1$ and c>d?', 'Is \\(a<b\\) if $\\frac{a}{b} < 1$ and c>d?'],
  ['If a<b and b>c', 'If a<b and b>c'],
  ['Run:<pre>if x:\n  go()</pre>', 'Run:\nif x:\n  go()'],
])('%j is %j', (html, text) => {
  expect(plainFromHtml(html)).toEqual({ text, hasMedia: false });
});

test.each([
  'oak <img src="leaf.jpg">',
  'oak<img alt="a<b" src=leaf.jpg>',
  'oak [sound:oak.mp3]',
  'oak<audio controls src="oak.mp3">Your browser has no sound.</audio>',
  'oak<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>',
])('%j has lost something', (html) => {
  expect(plainFromHtml(html)).toEqual({ text: 'oak', hasMedia: true });
});

test('a picture may be of any length, and markup may not', () => {
  const picture = `<img src="data:image/png;base64,${'QUJD'.repeat(500_000)}==">`;
  expect(plainFromHtml(`oak${picture}`)).toEqual({ text: 'oak', hasMedia: true });
  expect(refusalOf(() => plainFromHtml('<b>'.repeat(50_000))).code).toBe('text-too-long');
});
