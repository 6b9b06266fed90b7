export type Draft = '7' | '2019-09' | '2020-12';

/** Which keywords of a schema count. */
export interface Dialect {
  draft: Draft;
  /** The last steps of the addresses in a meta-schema's `$vocabulary`. Without it, every vocabulary counts. */
  vocabularies?: string[];
}

export const DEFAULT_DIALECT: Dialect = { draft: '2020-12' };

export const META_SCHEMAS: Record<Draft, string> = {
  '7': 'http://json-schema.org/draft-07/schema',
  '2019-09': 'https://json-schema.org/draft/2019-09/schema',
  '2020-12': 'https://json-schema.org/draft/2020-12/schema',
};

/** The draft whose meta-schema is at `address`, which has no fragment. Throws for a draft before 7. */
export function draftAt(address: string): Draft | undefined {
  const path = /^https?:\/\/json-schema\.org\/(.*)schema$/.exec(address)?.[1];
  if (path === undefined) return undefined;
  if (/^draft-0[0-6]\/$/.test(path)) throw new Error('its draft is too old; use draft 7, 2019-09 or 2020-12');
  if (path === '') return DEFAULT_DIALECT.draft;
  return (Object.keys(META_SCHEMAS) as Draft[]).find((draft) => META_SCHEMAS[draft].endsWith(`/${path}schema`));
}

/** Whether `address` is a meta-schema for one vocabulary. The validator carries these too. */
export function isVocabularySchema(address: string): boolean {
  return /^https:\/\/json-schema\.org\/draft\/(2019-09|2020-12)\/meta\/[a-z-]+$/.test(address);
}

interface Keywords {
  names: string[];
  /** `schemas` is one schema or a list of them; `named schemas` is a mapping of names to them. */
  holds: 'reference' | 'schemas' | 'named schemas' | 'data';
  vocabulary: string;
  drafts: Draft[];
}

const ALL: Draft[] = ['7', '2019-09', '2020-12'];
const LATER: Draft[] = ['2019-09', '2020-12'];

// `dependencies`, `$recursiveRef` and `$dynamicRef` count in more drafts than define them: to ignore one would pass
// responses that the schema's author meant to refuse.
const KEYWORDS: Keywords[] = [
  { names: ['$ref'], holds: 'reference', vocabulary: 'core', drafts: ALL },
  { names: ['$dynamicRef', '$recursiveRef'], holds: 'reference', vocabulary: 'core', drafts: LATER },
  { names: ['$dynamicAnchor', '$recursiveAnchor'], holds: 'data', vocabulary: 'core', drafts: LATER },
  {
    names: 'allOf anyOf oneOf not if then else items contains additionalProperties propertyNames'.split(' '),
    holds: 'schemas',
    vocabulary: 'applicator',
    drafts: ALL,
  },
  { names: ['additionalItems'], holds: 'schemas', vocabulary: 'applicator', drafts: ['7', '2019-09'] },
  { names: ['prefixItems'], holds: 'schemas', vocabulary: 'applicator', drafts: ['2020-12'] },
  {
    names: ['properties', 'patternProperties', 'dependencies'],
    holds: 'named schemas',
    vocabulary: 'applicator',
    drafts: ALL,
  },
  { names: ['dependentSchemas'], holds: 'named schemas', vocabulary: 'applicator', drafts: LATER },
  {
    names: ['unevaluatedItems', 'unevaluatedProperties'],
    holds: 'schemas',
    vocabulary: 'applicator',
    drafts: ['2019-09'],
  },
  {
    names: ['unevaluatedItems', 'unevaluatedProperties'],
    holds: 'schemas',
    vocabulary: 'unevaluated',
    drafts: ['2020-12'],
  },
  {
    names: [
      ...'type const enum multipleOf minimum maximum exclusiveMinimum exclusiveMaximum minLength maxLength'.split(' '),
      ...'pattern minItems maxItems uniqueItems minProperties maxProperties required'.split(' '),
    ],
    holds: 'data',
    vocabulary: 'validation',
    drafts: ALL,
  },
  {
    names: ['minContains', 'maxContains', 'dependentRequired'],
    holds: 'data',
    vocabulary: 'validation',
    drafts: LATER,
  },
];

/** What the keyword's value is. Undefined for a keyword that has no bearing on a verdict in this dialect. */
export function heldBy(keyword: string, { draft, vocabularies }: Dialect): Keywords['holds'] | undefined {
  const found = KEYWORDS.find(({ names, drafts }) => names.includes(keyword) && drafts.includes(draft));
  return found && (!vocabularies || vocabularies.includes(found.vocabulary)) ? found.holds : undefined;
}
