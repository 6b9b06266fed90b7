import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wildcardSearch } from '../../src/base/text/wildcard.ts';

test('a search for many patterns finds what a regular expression for each would', () => {
  const texts = (letters) => fc.array(fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 6 }));
  const property = fc.property(texts('ab/'), texts('ab/*'), (list, patterns) => {
    const ids = new Set(list);
    const search = wildcardSearch(ids, patterns);
    for (const pattern of patterns) {
      const expression = new RegExp(`^${pattern.replaceAll('*', '.*')}$`);
      expect(search(pattern)).toEqual([...ids].filter((id) => expression.test(id)));
    }
  });
  fc.assert(property, { seed: 11, numRuns: 500 });
});
