import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { refusalOf } from '#snakes/testing/courses';
import { readWorkbook } from './workbook.ts';

const fixture = (name) =>
  readFileSync(new URL(`../fixtures/workbooks/${name}.xlsx`, import.meta.url));
const cellsOf = (bytes) => readWorkbook(bytes)[0].rows.map(({ cells }) => cells);
const notesOf = (bytes) =>
  readWorkbook(bytes)[0].notes.map(({ code, values }) => [code, values.list]);

/** A workbook with each part's name and text passed through `edit`. */
function edited(name, edit) {
  const parts = Object.entries(unzipSync(fixture(name)));
  return zipSync(
    Object.fromEntries(parts.map(([path, bytes]) => [edit(path), strToU8(edit(strFromU8(bytes)))])),
  );
}

/** Style 1 hides zero, and style 2 is a built-in format of Japan. */
const withCell = (xml) =>
  edited('uncalculated', (text) =>
    text
      .replace(
        /<sheetData>.*<\/sheetData>/,
        `<sheetData><row><c><v>1</v></c>${xml}</row></sheetData>`,
      )
      .replace(' fullCalcOnLoad="1"', '')
      .replace('<fonts', '<numFmts><numFmt numFmtId="164" formatCode="0;-0;;@"/></numFmts><fonts')
      .replace('</cellXfs>', '<xf numFmtId="164"/><xf numFmtId="56"/></cellXfs>'),
  );

test('the built-in Chinese dates and times are read as they look', () => {
  const bytes = fixture('chinese-dates');
  expect(cellsOf(bytes).map(([, answer]) => answer)).toEqual([
    '答案',
    '3月4日',
    '6月1日',
    '2008年8月',
    '上午8时30分',
    '16时30分',
  ]);
  expect(notesOf(bytes)).toEqual([['dates', '2, 3']]);
});

test('a formula that was never calculated gives a note, and no answer', () => {
  expect(cellsOf(fixture('uncalculated'))).toEqual([
    ['Question', 'Answer'],
    ['7 × 8?'],
    ['6 × 9?'],
  ]);
  expect(notesOf(fixture('uncalculated'))).toEqual([['uncalculated', '2, 3']]);
  expect(notesOf(withCell('<c><f>7*8</f><v/></c>'))).toEqual([['uncalculated', '1']]);
  const onlyFormulas = edited('uncalculated', (text) =>
    text.replace(/<c r="\w+" t="s">.*?<\/c>/g, ''),
  );
  expect(refusalOf(() => readWorkbook(onlyFormulas)).message).toContain('never calculated');
});

const lowered = (text) => `<r><rPr><vertAlign val="subscript"/></rPr><t>${text}</t></r>`;
test.each([
  ['<c><f>5-5</f><v>0</v></c>', '0'],
  ['<c s="1"><f>5-5</f><v>0</v></c>', undefined],
  ['<c s="2"><v>46085</v></c>', '3月4日'],
  ['<c t="str"><f>A2</f><v>one_x000D_\ntwo</v></c>', 'one\ntwo'],
  ['<c t="inlineStr"><is><t>one\ntwo _x005F_x000D_</t></is></c>', 'one\ntwo _x000D_'],
  [
    `<c t="inlineStr"><is><r><t>H</t></r>${lowered(2)}<r><t>O, v</t></r>${lowered('max')}</is></c>`,
    'H₂O, v_(max)',
  ],
])('%s is %j', (xml, text) => {
  expect(cellsOf(withCell(xml))[0][1]).toBe(text);
});

test('parts are found through their relationships, whatever they are called', () => {
  expect(cellsOf(fixture('backslashes'))[1][1]).toBe('4-Mar');
  const renamed = edited('chinese-dates', (text) =>
    text
      .replaceAll('xl/', 'My Book/')
      .replaceAll('worksheets/sheet1', 'Page')
      .replace(/(workbook|sharedStrings|styles)\.xml/g, '$12.xml'),
  );
  expect(cellsOf(renamed)).toEqual(cellsOf(fixture('chinese-dates')));
});

test('a dialog sheet is passed over', () => {
  const bytes = edited('chinese-dates', (text) =>
    text
      .replace('<sheets>', '<sheets><sheet name="Dialog" r:id="rId9"/>')
      .replace(
        '</Relationships>',
        '<Relationship Id="rId9" Type="relationships/dialogsheet" Target="dialogsheets/sheet1.xml"/>$&',
      ),
  );
  expect(readWorkbook(bytes).map(({ name }) => name)).toEqual(['Sheet1']);
});
