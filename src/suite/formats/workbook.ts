import { unzipSync } from 'fflate';
import readExcelFile, { type CellValue } from 'read-excel-file/universal';
import { messageOf, type Place, SetupError } from '../../base/errors.ts';
import { LIMITS, MIB } from '../../base/limits.ts';
import { type Json, type JsonObject, objectOf } from '../../json/value.ts';

const MOST_CELLS = 20_000_000;
/** Matches the address of a row or a cell in a sheet's XML, except an empty one that has only a style. */
const ADDRESS = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g;

function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0);
}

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

/** A small file can unpack to gigabytes, and the library fills in a sheet's whole rectangle, however empty. */
function refuseVast(bytes: Buffer, place: Place): void {
  const refuse = (problem: string): never => {
    throw new SetupError(problem, place);
  };
  let size = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      size += originalSize;
      if (size > LIMITS.jsonBytes) refuse(`unpacks to more than the limit of ${LIMITS.jsonBytes / MIB} MiB; split it`);
      return name.endsWith('.xml');
    },
  });
  let area = 0;
  for (const [name, part] of Object.entries(parts)) {
    let [rows, columns] = [0, 1];
    for (const [, letters = '', row] of Buffer.from(part).toString('latin1').matchAll(ADDRESS)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(columns, columnNumber(letters));
    }
    area += rows * columns;
    if (area > MOST_CELLS) {
      refuse(
        `${name} reaches ${columnLetter(columns - 1)}${rows}, past the limit of ${MOST_CELLS} cells; delete the stray cells`,
      );
    }
  }
}

/** `{sheet: [row…]}`, each row keyed by column letter, without empty cells and rows. */
export async function readWorkbook(bytes: Buffer, place: Place): Promise<Json> {
  try {
    refuseVast(bytes, place);
    const sheets = await readExcelFile(new Uint8Array(bytes).buffer, { trim: false });
    const filled = (row: JsonObject): boolean => Object.keys(row).length > 0;
    return objectOf(sheets.map(({ sheet, data }) => [sheet, data.map(rowOf).filter(filled)]));
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(`is not an .xlsx workbook (${messageOf(error)}); save it again in that format`, place);
  }
}
