# Names are sorted as unescaped arrays of UTF-16 code units. Each value is its member's place in the right order.

- id: sorting/letters
  description: Members are sorted by name.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/letters.json }
  expect: { file: golden/sorting/letters.json }

- id: sorting/already-sorted
  description: Members that are in order stay so.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/already-sorted.json }
  expect: { file: golden/sorting/already-sorted.json }

- id: sorting/capitals-first
  description: Every ASCII capital comes before every small letter.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/capitals-first.json }
  expect: { file: golden/sorting/capitals-first.json }

- id: sorting/case-differs
  description: Names that differ only in letter case are different names.
  tier: 1
  requirements: [sorting, unique-names]
  stdin: { file: fixtures/sorting/case-differs.json }
  expect: { file: golden/sorting/case-differs.json }

- id: sorting/empty-name
  description: The empty name is a name, and comes first.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/empty-name.json }
  expect: { file: golden/sorting/empty-name.json }

- id: sorting/prefix
  description: A name comes before the longer names that start with it.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/prefix.json }
  expect: { file: golden/sorting/prefix.json }

- id: sorting/not-by-length
  description: Length matters only for a prefix, unlike in canonical CBOR.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/not-by-length.json }
  expect: { file: golden/sorting/not-by-length.json }

- id: sorting/not-with-quotes
  description: The closing quote takes no part, so "a" comes before "a b" and "a!".
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/not-with-quotes.json }
  expect: { file: golden/sorting/not-with-quotes.json }

- id: sorting/digits
  description: Digits are compared as text, and not in the order that JavaScript gives integer keys.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/digits.json }
  expect: { file: golden/sorting/digits.json }

- id: sorting/integer-keys-not-first
  description: An integer key does not jump ahead of the others, as it does in a JavaScript object.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/integer-keys-not-first.json }
  expect: { file: golden/sorting/integer-keys-not-first.json }

- id: sorting/digit-runs
  description: A run of digits in a name is not compared as a number.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/digit-runs.json }
  expect: { file: golden/sorting/digit-runs.json }

- id: sorting/equal-as-numbers
  description: Names that are equal as numbers are different names.
  tier: 1
  requirements: [sorting, unique-names]
  stdin: { file: fixtures/sorting/equal-as-numbers.json }
  expect: { file: golden/sorting/equal-as-numbers.json }

- id: sorting/punctuation
  description: Punctuation sorts by its code, and is not skipped as a locale would.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/punctuation.json }
  expect: { file: golden/sorting/punctuation.json }

- id: sorting/accents
  description: An accented letter comes after z, in any locale.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/accents.json }
  expect: { file: golden/sorting/accents.json }

- id: sorting/unescaped-letters
  description: An escaped letter sorts as that letter, not as a backslash.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/unescaped-letters.json }
  expect: { file: golden/sorting/unescaped-letters.json }

- id: sorting/unescaped-controls
  description: A control sorts by its code, not by the escape that is written for it.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/unescaped-controls.json }
  expect: { file: golden/sorting/unescaped-controls.json }

- id: sorting/unescaped-quote
  description: A quote in a name sorts as U+0022, not as the backslash before it.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/unescaped-quote.json }
  expect: { file: golden/sorting/unescaped-quote.json }

- id: sorting/nul
  description: Names are compared past a U+0000.
  tier: 1
  requirements: [sorting, unique-names]
  stdin: { file: fixtures/sorting/nul-character.json }
  expect: { file: golden/sorting/nul-character.json }

- id: sorting/unsigned
  description: Code units are unsigned, so those from U+8000 up come last.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/unsigned.json }
  expect: { file: golden/sorting/unsigned.json }

- id: sorting/not-little-endian
  description: Code units are compared whole, not as little-endian bytes.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/not-little-endian.json }
  expect: { file: golden/sorting/not-little-endian.json }

- id: sorting/utf-16-order
  description: U+1F98A starts with the unit D83E, so it comes before U+FF21. By code point or UTF-8 it would not.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/utf-16-order.json }
  expect: { file: golden/sorting/utf-16-order.json }

- id: sorting/surrogate-range
  description: Characters beyond U+FFFF all sort between U+D7FF and U+E000.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/surrogate-range.json }
  expect: { file: golden/sorting/surrogate-range.json }

- id: sorting/utf-16-after-prefix
  description: UTF-16 order holds after the first character too.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/utf-16-after-prefix.json }
  expect: { file: golden/sorting/utf-16-after-prefix.json }

- id: sorting/low-surrogates
  description: When two high surrogates are equal, the low ones decide.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/low-surrogates.json }
  expect: { file: golden/sorting/low-surrogates.json }

- id: sorting/not-normalised
  description: Composed and decomposed spellings are different names, and sort apart.
  tier: 1
  requirements: [sorting, unique-names, unaltered]
  stdin: { file: fixtures/sorting/not-normalised.json }
  expect: { file: golden/sorting/not-normalised.json }

- id: sorting/long-common-prefix
  description: Names that first differ after 300 characters are told apart.
  tier: 1
  requirements: [sorting, unique-names]
  stdin: { file: fixtures/sorting/long-common-prefix.json }
  expect: { file: golden/sorting/long-common-prefix.json }

- id: sorting/prototype-names
  description: Names that every JavaScript object inherits are ordinary names.
  tier: 1
  requirements: [sorting, unique-names]
  stdin: { file: fixtures/sorting/prototype-names.json }
  expect: { file: golden/sorting/prototype-names.json }

- id: sorting/to-json-name
  description: An object with the name toJSON is sorted like any other.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/to-json-name.json }
  expect: { file: golden/sorting/to-json-name.json }

- id: sorting/many-members
  description: A hundred members are sorted, more than a small map or an insertion sort handles.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/sorting/many-members.json }
  expect: { file: golden/sorting/many-members.json }
