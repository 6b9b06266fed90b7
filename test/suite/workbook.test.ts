import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readWorkbook } from '../../src/suite/formats/workbook.ts';

const PLACE = { file: 'book.xlsx' };
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function workbook(rows) {
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets><sheet name="Rules" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${RELATIONS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))));
}

test('rows are keyed by column letter, with stored values, plain text and no gaps', async () => {
  const rich = '<c r="B1" t="inlineStr"><is><r><t>bo</t></r><r><t xml:space="preserve">ld </t></r></is></c>';
  const rows = `<row r="1">${rich}</row><row r="2"><c r="A2" s="0"/></row><row r="4"><c r="AA4"><f>1-1</f><v>0</v></c></row>`;
  expect(await readWorkbook(workbook(rows), PLACE)).toEqual({ Rules: [{ B: 'bold ' }, { AA: 0 }] });
});

test('a stray cell in the far corner is refused by name, before it can fill the memory', async () => {
  const far = workbook('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>');
  await expect(readWorkbook(far, PLACE)).rejects.toThrow(/^book.xlsx .* reaches XFD1048576/);
});
