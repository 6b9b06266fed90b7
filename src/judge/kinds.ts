import type { Case } from '../suite/model.ts';
import type { Kind } from './kind.ts';
import { bytes } from './kinds/bytes.ts';
import { dialogue } from './kinds/dialogue.ts';
import { evaluate } from './kinds/evaluate.ts';
import { exitOnly } from './kinds/exit-only.ts';
import { findings } from './kinds/findings.ts';
import { golden } from './kinds/golden.ts';
import { jsonExact, jsonSubset } from './kinds/json.ts';
import { jsonFieldText, text } from './kinds/text.ts';

export const KINDS: Readonly<Record<string, Kind>> = {
  'json-subset': jsonSubset,
  'json-exact': jsonExact,
  text,
  'json-field-text': jsonFieldText,
  bytes,
  'exit-only': exitOnly,
  golden,
  dialogue,
  evaluate,
  findings,
};

export function kindOf({ expect }: Case): Kind {
  return KINDS[expect.kind] as Kind;
}
