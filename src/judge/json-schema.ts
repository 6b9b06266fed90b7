import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Ajv, type AnySchemaObject, type ErrorObject, type ValidateFunction } from 'ajv';
import { Ajv2019 } from 'ajv/dist/2019.js';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { causeOf, SuiteError } from '../base/errors.ts';
import { memoize } from '../base/memo.ts';
import { shownPath } from '../base/paths.ts';
import { guarded } from '../base/time-guard.ts';
import { clip, visible } from '../base/visible.ts';
import { type Json, plain } from '../json/value.ts';
import { parseDocument } from '../suite/document.ts';
import type { SuiteFiles } from '../suite/files.ts';

function dialectOf(uri: string): typeof Ajv {
  if (/draft-0[0-6]/.test(uri)) throw new Error('its draft is too old; use draft 7, 2019-09 or 2020-12');
  if (uri.includes('draft-07')) return Ajv;
  return uri.includes('2019-09') ? Ajv2019 : Ajv2020;
}

async function compile(files: SuiteFiles, path: string): Promise<ValidateFunction> {
  const read = async (file: string): Promise<AnySchemaObject> =>
    plain((await parseDocument(files.read(file), file)).value) as AnySchemaObject;
  try {
    const schema = await read(path);
    const base = new URL(schema?.$id ?? '', pathToFileURL(path));
    const ajv = new (dialectOf(String(schema?.$schema)))({
      allErrors: true,
      strict: false,
      ownProperties: true,
      validateFormats: false,
      logger: false,
      // A reference is to a file beside the schema, whatever address its $id gives it. Nothing is fetched.
      loadSchema: (uri) => {
        const folder = new URL('.', base).href;
        if (uri.startsWith(folder)) return read(resolve(dirname(path), decodeURI(uri.slice(folder.length))));
        return uri.startsWith('file:')
          ? read(fileURLToPath(uri))
          : Promise.reject(new Error(`${uri} is no file of the suite`));
      },
    });
    // An $async schema would answer with a promise, which reads as "valid".
    const sync =
      typeof schema === 'object' && !Array.isArray(schema) && schema
        ? { ...schema, $id: base.href, $async: false as const }
        : schema;
    return await ajv.compileAsync(sync);
  } catch (error) {
    throw new SuiteError(`the schema ${shownPath(path)} cannot be used: ${causeOf(error)}`);
  }
}

const compiled = memoize((files: SuiteFiles) => memoize((path: string) => compile(files, path)));

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail = params.additionalProperty ?? params.unevaluatedProperty ?? params.allowedValues?.join(', ');
  return visible(
    clip(`${instancePath || 'the document'}: ${message}${detail === undefined ? '' : ` (${detail})`}`, 300),
  );
}

/** Gives a function that lists how a value breaks the schema. */
export async function schemaChecker(
  files: SuiteFiles,
  path: string,
  timeoutMs: number,
): Promise<(value: Json) => Promise<string[]>> {
  const validate = await compiled(files)(path);
  return (value) => {
    const data = plain(value);
    return guarded(`a pattern in ${shownPath(path)}`, timeoutMs, () =>
      validate(data) ? [] : (validate.errors ?? []).map(describe),
    );
  };
}
