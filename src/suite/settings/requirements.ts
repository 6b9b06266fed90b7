import { resolve } from 'node:path';
import * as z from 'zod/mini';
import { isObject } from '../../json/value.ts';
import { readDocument } from '../formats/document.ts';
import { preprocessed, withoutIgnored } from '../formats/schema-parts.ts';
import { validate } from '../formats/validate.ts';
import type { RequirementText, SuiteBase } from '../model.ts';
import { filterDocument } from './filters.ts';
import type { Settings } from './load.ts';
import { REQUIREMENT_KEYS, requirementSource, requirementTable } from './schema.ts';

/** A data file may have columns of its own. */
const documentTable = preprocessed(withoutIgnored, z.record(z.string(), z.object(REQUIREMENT_KEYS)));

/** Also adds the suite's files that it reads to `sources`. */
export async function loadRequirements(
  settings: Settings,
  suite: SuiteBase,
  sources: Set<string>,
): Promise<Map<string, RequirementText>> {
  const tables: Record<string, RequirementText>[] = [];
  for (const { value, locate, byAdopter } of settings.requirements) {
    if (typeof value !== 'string' && !(isObject(value) && typeof value.file === 'string')) {
      tables.push(validate(requirementTable, { value, locate }));
      continue;
    }
    const { file, filter } = validate(requirementSource, { value: isObject(value) ? value : { file: value }, locate });
    const path = resolve(suite.root, file);
    if (!byAdopter) sources.add(path);
    const document = await readDocument(path);
    tables.push(
      validate(
        documentTable,
        filter ? await filterDocument(suite, filter, document, () => locate(['filter'])) : document,
      ),
    );
  }
  return new Map(tables.flatMap((table) => Object.entries(table)));
}
