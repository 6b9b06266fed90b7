import { join, resolve } from 'node:path';
import { type Fault, messageOf, type Place, SetupError, SuiteError } from '../../base/errors.ts';
import { DEFAULT_TIMEOUT_SECONDS } from '../../base/limits.ts';
import { once } from '../../base/memo.ts';
import { INSTALL_ROOT, isFile, shownPath } from '../../base/paths.ts';
import { suggestion } from '../../base/text/nearest.ts';
import { quoted } from '../../base/text/visible.ts';
import { absoluteCommand, withAnchors } from '../../exec/command.ts';
import { BUILT_IN_FILTERS, createFilter, jsonataProblem } from '../../filter/create.ts';
import { type Filter, type FilterDefinition, FilterFailure, type FilterHost } from '../../filter/filter.ts';
import { JsonSyntaxError, parseJsonBytes } from '../../json/parse.ts';
import { partsOf, stepsOf, valueAt } from '../../json/pointer.ts';
import { type Json, stringifyJson } from '../../json/value.ts';
import type { Document, Locator } from '../formats/document.ts';
import type { SuiteBase } from '../model.ts';
import type { Declared, Settings } from './layers.ts';
import type { FilterKeys } from './schema.ts';

/** The absolute path of a `module` filter's file. */
export function moduleFile({ module, here }: Declared<FilterKeys>, root: string): string | undefined {
  return module && resolve(here, withAnchors(module, { root, here }));
}

function definitionOf(filter: Declared<FilterKeys>, root: string): FilterDefinition {
  const module = moduleFile(filter, root);
  if (module) return { module };
  const { run, jsonata, here } = filter;
  return run ? { argv: absoluteCommand(run, { root, here }) } : { jsonata: jsonata as string };
}

export async function loadFilters(settings: Settings, host: FilterHost, faults: Fault[]): Promise<Map<string, Filter>> {
  const filters = new Map(Object.entries(BUILT_IN_FILTERS));
  for (const [name, filter] of settings.filters) {
    const { jsonata, here, locate } = filter;
    // Starting JSONata takes a fifth of a quick run, and a preset's expressions are known to compile.
    const problem =
      jsonata && here !== join(INSTALL_ROOT, 'presets') && (await jsonataProblem(name, jsonata, host.expressions));
    if (problem) faults.push({ message: problem, place: locate(['jsonata']) });
    const definition = definitionOf(filter, settings.root);
    if ('module' in definition && !isFile(definition.module)) {
      const message = `there is no file ${shownPath(definition.module)}; name it relative to this file`;
      faults.push({ message, place: locate(['module']) });
    }
    filters.set(name, createFilter(name, definition, host));
  }
  return filters;
}

export function filterNamed({ filters }: SuiteBase, name: string, place: () => Place): Filter {
  const filter = filters.get(name);
  if (filter) return filter;
  throw new SetupError(
    `no filter is called ${quoted(name)}; define it under "filters", or ${suggestion(name, [...filters.keys()])}`,
    place(),
  );
}

/** What a filter hands on unchanged is the same object, so a reshaped item can still be traced to its line. */
function tracing(original: Document, reshaped: Json): Locator {
  const paths = once(() => new Map(Array.from(partsOf(original.value), ({ value, path }) => [value, path])));
  return (path = []) => {
    for (const { value } of partsOf(valueAt(reshaped, path) ?? null)) {
      const found = stepsOf(value).length > 0 && paths().get(value);
      if (found) return original.locate(found);
    }
    return original.locate();
  };
}

/** Reshapes a document while the suite loads. `place` is where the settings ask for that. */
export async function filterDocument(
  suite: SuiteBase,
  name: string,
  document: Document,
  place: () => Place,
): Promise<Document> {
  const filter = filterNamed(suite, name, place);
  const timeoutMs = DEFAULT_TIMEOUT_SECONDS * 1000;
  try {
    const value =
      filter.takes === 'json'
        ? await filter.apply(document.value, timeoutMs)
        : parseJsonBytes(await filter.apply(Buffer.from(stringifyJson(document.value)), timeoutMs), {
            lastKeyWins: true,
          });
    return { value, locate: tracing(document, value) };
  } catch (error) {
    if (![FilterFailure, SuiteError, JsonSyntaxError].some((type) => error instanceof type)) throw error;
    throw new SetupError(`cannot reshape ${document.locate().file}: ${messageOf(error)}`, place());
  }
}
