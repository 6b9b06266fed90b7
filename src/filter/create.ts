import type { Json } from '../json/value.ts';
import { commandFilter, type FilterHost } from './command.ts';
import type { Filter, FilterDefinition } from './filter.ts';
import { jsonataFilter } from './jsonata/filter.ts';
import { moduleFilter } from './module.ts';

export type { FilterHost };

type Transform = (input: Json, timeoutMs: number) => Json | Promise<Json>;

/** Most suites use no filter, and should not pay for the libraries behind them. */
function loadedOnUse(load: () => Promise<Transform>): Filter {
  let loading: Promise<Transform> | undefined;
  return {
    takes: 'json',
    async apply(input, timeoutMs): Promise<Json> {
      loading ??= load();
      return (await loading)(input, timeoutMs);
    },
  };
}

export const BUILT_IN_FILTERS: Readonly<Record<string, Filter>> = {
  html: loadedOnUse(async () => (await import('./html.ts')).normalizeHtml),
  'toml-tagged': { ...loadedOnUse(async () => (await import('./toml-tagged.ts')).normalizeTagged), rounds: true },
};

export function createFilter(name: string, definition: FilterDefinition, host: FilterHost): Filter {
  if ('argv' in definition) return commandFilter(name, definition.argv, host);
  if ('module' in definition) return moduleFilter(name, definition.module, host);
  return jsonataFilter(name, definition.jsonata, host.expressions);
}
