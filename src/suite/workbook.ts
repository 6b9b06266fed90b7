import readExcelFile, { type CellValue } from 'read-excel-file/universal';
import { causeOf, type Place, SetupError } from '../base/errors.ts';
import { type Json, type JsonObject, objectOf } from '../json/value.ts';

function columnLetter(index: number): string {
  return (index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

function rowOf(cells: (CellValue | null)[]): JsonObject {
  const row: JsonObject = {};
  for (const [index, cell] of cells.entries()) {
    if (cell !== null && cell !== '')
      row[columnLetter(index)] = cell instanceof Date ? cell.toISOString() : (cell as Json);
  }
  return row;
}

/** `{sheet: [row…]}`, each row keyed by column letter, without empty cells and rows. */
export async function readWorkbook(bytes: Buffer, place: Place): Promise<Json> {
  try {
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer, { trim: false });
    const filled = (row: JsonObject): boolean => Object.keys(row).length > 0;
    return objectOf(sheets.map(({ sheet, data }) => [sheet, data.map(rowOf).filter(filled)]));
  } catch (error) {
    throw new SetupError(`is not an .xlsx workbook (${causeOf(error)}); save it again in that format`, place);
  }
}
