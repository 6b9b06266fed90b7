# A string escapes only the controls below U+0020, the quote and the backslash. Nothing else about it changes.

- id: strings/empty
  description: An empty string stays a string.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/empty.json }
  expect: { file: golden/strings/empty.json }

- id: strings/printable-ascii
  description: No printable ASCII character but the quote and the backslash is escaped.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/printable-ascii.json }
  expect: { file: golden/strings/printable-ascii.json }

- id: strings/quote
  description: A quote is written with a backslash, however it was escaped.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/quote.json }
  expect: { file: golden/strings/quote.json }

- id: strings/backslash
  description: A backslash is doubled, however it was escaped.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/backslash.json }
  expect: { file: golden/strings/backslash.json }

- id: strings/final-backslash
  description: An escaped backslash before the closing quote does not escape that quote.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/final-backslash.json }
  expect: { file: golden/strings/final-backslash.json }

- id: strings/backslash-before-letter
  description: An escaped backslash does not start another escape.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/backslash-before-letter.json }
  expect: { file: golden/strings/backslash-before-letter.json }

- id: strings/solidus
  description: A slash is not escaped, even where the input escapes it.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/solidus.json }
  expect: { file: golden/strings/solidus.json }

- id: strings/html-characters
  description: Characters that are special in HTML are not escaped, as Go, Gson and .NET escape them.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/html-characters.json }
  expect: { file: golden/strings/html-characters.json }

- id: strings/short-escapes
  description: Tab, line feed and carriage return have short escapes.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/short-escapes.json }
  expect: { file: golden/strings/short-escapes.json }

- id: strings/backspace-and-form-feed
  description: Backspace and form feed have short escapes too.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/backspace-and-form-feed.json }
  expect: { file: golden/strings/backspace-and-form-feed.json }

- id: strings/long-to-short-escapes
  description: The five short escapes replace their long forms.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/long-to-short-escapes.json }
  expect: { file: golden/strings/long-to-short-escapes.json }

- id: strings/no-c-escapes
  description: Bell, vertical tab and escape have no short form, so no \a, \v or \e.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/no-c-escapes.json }
  expect: { file: golden/strings/no-c-escapes.json }

- id: strings/small-hex-digits
  description: An escape is written with small hex digits.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/small-hex-digits.json }
  expect: { file: golden/strings/small-hex-digits.json }

- id: strings/other-controls
  description: Every other control below U+0020 has an escape of four hex digits.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/other-controls.json }
  expect: { file: golden/strings/other-controls.json }

- id: strings/nul
  description: U+0000 is escaped, and does not end the string.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/nul-character.json }
  expect: { file: golden/strings/nul-character.json }

- id: strings/escaped-ascii
  description: Needless escapes are removed, from U+0020 up.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/escaped-ascii.json }
  expect: { file: golden/strings/escaped-ascii.json }

- id: strings/escape-before-digit
  description: An escape ends after four hex digits.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/escape-before-digit.json }
  expect: { file: golden/strings/escape-before-digit.json }

- id: strings/delete
  description: U+007F is not escaped.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/delete.json }
  expect: { file: golden/strings/delete.json }

- id: strings/c1-controls
  description: The controls U+0080 to U+009F are not escaped.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/c1-controls.json }
  expect: { file: golden/strings/c1-controls.json }

- id: strings/line-separators
  description: U+2028 and U+2029 are not escaped, as Go and PHP escape them.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/line-separators.json }
  expect: { file: golden/strings/line-separators.json }

- id: strings/invisible
  description: Invisible, private and unassigned characters are not escaped.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/invisible.json }
  expect: { file: golden/strings/invisible.json }

- id: strings/raw-non-ascii
  description: Text beyond ASCII is not escaped.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/raw-non-ascii.json }
  expect: { file: golden/strings/raw-non-ascii.json }

- id: strings/escaped-latin-1
  description: An escape from U+0080 to U+00FF becomes two bytes of UTF-8, not one.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/escaped-latin-1.json }
  expect: { file: golden/strings/escaped-latin-1.json }

- id: strings/utf-8-lengths
  description: Escapes on both sides of each step in UTF-8 length are encoded correctly.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/utf-8-lengths.json }
  expect: { file: golden/strings/utf-8-lengths.json }

- id: strings/beside-surrogates
  description: U+D7FF and U+E000 are not surrogates.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/beside-surrogates.json }
  expect: { file: golden/strings/beside-surrogates.json }

- id: strings/surrogate-pair
  description: An escaped pair becomes one character of four bytes, not two of three.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/surrogate-pair.json }
  expect: { file: golden/strings/surrogate-pair.json }

- id: strings/high-planes
  description: A pair beyond plane 1 has 0x10000 added to it, not set as a bit.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/high-planes.json }
  expect: { file: golden/strings/high-planes.json }

- id: strings/raw-astral
  description: A character beyond U+FFFF is not escaped as a pair.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/raw-astral.json }
  expect: { file: golden/strings/raw-astral.json }

- id: strings/replacement-character
  description: U+FFFD in the input is a character, not a sign of bad UTF-8.
  tier: 1
  requirements: [strings, unicode]
  stdin: { file: fixtures/strings/replacement-character.json }
  expect: { file: golden/strings/replacement-character.json }

- id: strings/byte-order-mark-inside
  description: U+FEFF at the start of a string stays.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/byte-order-mark-inside.json }
  expect: { file: golden/strings/byte-order-mark-inside.json }

- id: strings/not-composed
  description: A letter and its combining mark are not composed, as NFC would.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/not-composed.json }
  expect: { file: golden/strings/not-composed.json }

- id: strings/not-decomposed
  description: Precomposed and compatibility characters stay, where NFD or NFKC would replace them.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/not-decomposed.json }
  expect: { file: golden/strings/not-decomposed.json }

- id: strings/line-ends
  description: CR LF in a string does not become LF.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/line-ends.json }
  expect: { file: golden/strings/line-ends.json }

- id: strings/look-like-values
  description: A string that spells a number, a literal or JSON is left as it is.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/look-like-values.json }
  expect: { file: golden/strings/look-like-values.json }

- id: strings/look-like-dates
  description: A string that spells a date is not parsed and written again.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/look-like-dates.json }
  expect: { file: golden/strings/look-like-dates.json }

- id: strings/look-like-comments
  description: Comment marks in a string are text.
  tier: 1
  requirements: [strings, unaltered]
  stdin: { file: fixtures/strings/look-like-comments.json }
  expect: { file: golden/strings/look-like-comments.json }

- id: strings/escapes-in-names
  description: A name is escaped by the same rules as a value.
  tier: 1
  requirements: [strings]
  stdin: { file: fixtures/strings/escapes-in-names.json }
  expect: { file: golden/strings/escapes-in-names.json }

- id: strings/long
  description: A character that straddles the edge of a read buffer stays whole, in 66 kB on one line.
  tier: 1
  requirements: [strings, utf-8]
  stdin: { file: fixtures/strings/long.json }
  expect: { file: golden/strings/long.json }
