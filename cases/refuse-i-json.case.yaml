# Input that many JSON parsers accept, but that has no canonical form.

- id: refuse/duplicates/different-values
  description: A name appears twice.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/different-values.json }
  # A refusal is exit 1. jq says 4 or 5, and sysexits.h 65. Not "nonzero", which would let an internal error (2),
  # a Go panic (2) or a Rust panic (101) pass.
  expect: &refused { kind: exit-only, exit_code: [1, 4, 5, 65] }

- id: refuse/duplicates/equal-values
  description: A name appears twice with the same value.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/equal-values.json }
  expect: *refused

- id: refuse/duplicates/apart
  description: A name appears twice with others in between.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/apart.json }
  expect: *refused

- id: refuse/duplicates/first-is-null
  description: A name appears twice, first with null, which a look-up may take for absent.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/first-is-null.json }
  expect: *refused

- id: refuse/duplicates/escaped
  description: Two names are equal once one is unescaped.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/escaped.json }
  expect: *refused

- id: refuse/duplicates/surrogate-pair
  description: Two names are equal, one raw and one an escaped pair.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/surrogate-pair.json }
  expect: *refused

- id: refuse/duplicates/empty-name
  description: The empty name appears twice.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/empty-name.json }
  expect: *refused

- id: refuse/duplicates/nested
  description: A name appears twice in an object inside an array.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/nested.json }
  expect: *refused

- id: refuse/duplicates/around-child
  description: A name appears before and after a child object.
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/around-child.json }
  expect: *refused

- id: refuse/duplicates/proto
  description: '__proto__ appears twice, which a JavaScript object would not record.'
  tier: 2
  requirements: [unique-names, valid-input]
  stdin: { file: fixtures/refuse/duplicates/proto.json }
  expect: *refused

- id: refuse/surrogates/lone-high
  description: A string ends after a high surrogate.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/lone-high.json }
  expect: *refused

- id: refuse/surrogates/lone-low
  description: A low surrogate stands alone.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/lone-low.json }
  expect: *refused

- id: refuse/surrogates/high-then-text
  description: Plain text follows a high surrogate.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/high-then-text.json }
  expect: *refused

- id: refuse/surrogates/high-then-escape
  description: The escape after a high surrogate is no surrogate.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/high-then-escape.json }
  expect: *refused

- id: refuse/surrogates/two-highs
  description: Two high surrogates follow each other.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/two-highs.json }
  expect: *refused

- id: refuse/surrogates/reversed
  description: A low surrogate comes before its high one.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/reversed.json }
  expect: *refused

- id: refuse/surrogates/after-pair
  description: A low surrogate follows a complete pair.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/after-pair.json }
  expect: *refused

- id: refuse/surrogates/in-name
  description: A name holds a lone surrogate.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/surrogates/in-name.json }
  expect: *refused

- id: refuse/utf-8/latin-1
  description: A string holds the Latin-1 byte E9.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/latin-1.json }
  expect: *refused

- id: refuse/utf-8/stray-continuation
  description: A continuation byte has no lead byte.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/stray-continuation.json }
  expect: *refused

- id: refuse/utf-8/truncated
  description: A sequence of three bytes ends after two.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/truncated.json }
  expect: *refused

- id: refuse/utf-8/overlong
  description: A slash is encoded in three bytes.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/overlong.json }
  expect: *refused

- id: refuse/utf-8/modified-nul
  description: U+0000 is encoded as C0 80, as in Java's modified UTF-8.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/modified-nul.json }
  expect: *refused

- id: refuse/utf-8/encoded-surrogate
  description: A lone surrogate is encoded as three bytes.
  tier: 2
  requirements: [strings, unicode]
  stdin: { file: fixtures/refuse/utf-8/encoded-surrogate.json }
  expect: *refused

- id: refuse/utf-8/encoded-pair
  description: A pair is encoded as two sequences of three bytes, as in CESU-8.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/encoded-pair.json }
  expect: *refused

- id: refuse/utf-8/beyond-unicode
  description: A sequence encodes U+110000.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/beyond-unicode.json }
  expect: *refused

- id: refuse/utf-8/in-name
  description: A name holds the byte FF.
  tier: 2
  requirements: [unicode, valid-input]
  stdin: { file: fixtures/refuse/utf-8/in-name.json }
  expect: *refused

- id: refuse/numbers/overflow
  description: A number overflows to infinity, and must not become null or the largest double.
  tier: 2
  requirements: [numbers, binary64]
  stdin: { file: fixtures/refuse/numbers/overflow.json }
  expect: *refused

- id: refuse/numbers/negative-overflow
  description: A number overflows to minus infinity.
  tier: 2
  requirements: [numbers, binary64]
  stdin: { file: fixtures/refuse/numbers/negative-overflow.json }
  expect: *refused

- id: refuse/numbers/barely-overflows
  description: A number with the largest legal exponent rounds up to infinity.
  tier: 2
  requirements: [numbers, binary64]
  stdin: { file: fixtures/refuse/numbers/barely-overflows.json }
  expect: *refused

- id: refuse/numbers/integer-overflow
  description: An integer of 310 digits overflows, though a big integer would hold it.
  tier: 2
  requirements: [numbers, binary64]
  stdin: { file: fixtures/refuse/numbers/integer-overflow.json }
  expect: *refused

- id: refuse/numbers/exponent-wraps
  description: An exponent of 2^32 + 1 overflows, and must not wrap around to 1.
  tier: 2
  requirements: [numbers, binary64]
  stdin: { file: fixtures/refuse/numbers/exponent-wraps.json }
  expect: *refused

- id: refuse/numbers/nan
  description: NaN is not a JSON number.
  tier: 2
  requirements: [numbers]
  stdin: { file: fixtures/refuse/numbers/nan.json }
  expect: *refused

- id: refuse/numbers/infinity
  description: Infinity is not a JSON number.
  tier: 2
  requirements: [numbers]
  stdin: { file: fixtures/refuse/numbers/infinity.json }
  expect: *refused

- id: refuse/numbers/negative-infinity
  description: '-Infinity is not a JSON number, though it starts like one.'
  tier: 2
  requirements: [numbers]
  stdin: { file: fixtures/refuse/numbers/negative-infinity.json }
  expect: *refused
