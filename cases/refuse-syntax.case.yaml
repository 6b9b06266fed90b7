# Input that is not JSON. A JSON parser may accept extensions, but RFC 8785 §5 has the input checked against I-JSON.

- id: refuse/syntax/empty
  description: The input is empty.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/empty.json }
  # A refusal is exit 1. jq says 4 or 5, and sysexits.h 65. Not "nonzero", which would let an internal error (2),
  # a Go panic (2) or a Rust panic (101) pass.
  expect: &refused { kind: exit-only, exit_code: [1, 4, 5, 65] }

- id: refuse/syntax/only-whitespace
  description: The input is white space alone.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/only-whitespace.json }
  expect: *refused

- id: refuse/syntax/two-documents
  description: A second document follows the first.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/two-documents.json }
  expect: *refused

- id: refuse/syntax/extra-bracket
  description: A closing bracket follows the document.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/extra-bracket.json }
  expect: *refused

- id: refuse/syntax/after-nul
  description: A NUL byte and more text follow the document.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/after-nul.json }
  expect: *refused

- id: refuse/syntax/unclosed-array
  description: The input ends inside an array.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/unclosed-array.json }
  expect: *refused

- id: refuse/syntax/unclosed-object
  description: The input ends inside an object.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/unclosed-object.json }
  expect: *refused

- id: refuse/syntax/unclosed-string
  description: The input ends inside a string, after an escaped quote.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/unclosed-string.json }
  expect: *refused

- id: refuse/syntax/wrong-bracket
  description: A brace closes an array.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/wrong-bracket.json }
  expect: *refused

- id: refuse/syntax/array-trailing-comma
  description: A comma follows the last element.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/array-trailing-comma.json }
  expect: *refused

- id: refuse/syntax/object-trailing-comma
  description: A comma follows the last member.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/object-trailing-comma.json }
  expect: *refused

- id: refuse/syntax/missing-element
  description: Two commas have nothing between them.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/missing-element.json }
  expect: *refused

- id: refuse/syntax/missing-comma
  description: Only a space separates two numbers, which must not join.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/missing-comma.json }
  expect: *refused

- id: refuse/syntax/missing-colon
  description: No colon follows a name.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/missing-colon.json }
  expect: *refused

- id: refuse/syntax/missing-value
  description: No value follows a colon.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/missing-value.json }
  expect: *refused

- id: refuse/syntax/bare-name
  description: A name has no quotes.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/bare-name.json }
  expect: *refused

- id: refuse/syntax/number-as-name
  description: A name is a number.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/number-as-name.json }
  expect: *refused

- id: refuse/syntax/single-quotes
  description: A string is in single quotes.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/single-quotes.json }
  expect: *refused

- id: refuse/syntax/comment
  description: A comment stands between tokens.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/comment.json }
  expect: *refused

- id: refuse/syntax/form-feed
  description: A form feed, which isspace() accepts, stands between tokens.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/form-feed.json }
  expect: *refused

- id: refuse/syntax/no-break-space
  description: U+00A0, which Unicode calls white space, stands between tokens.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/no-break-space.json }
  expect: *refused

- id: refuse/syntax/capital-literal
  description: A literal starts with a capital.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/capital-literal.json }
  expect: *refused

- id: refuse/syntax/misspelt-literal
  description: A word has the first letter and the length of a literal, but is none.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/misspelt-literal.json }
  expect: *refused

- id: refuse/syntax/leading-zero
  description: A number has a leading zero.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/leading-zero.json }
  expect: *refused

- id: refuse/syntax/plus-sign
  description: A number has a plus sign.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/plus-sign.json }
  expect: *refused

- id: refuse/syntax/bare-minus
  description: A minus sign has no digits.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/bare-minus.json }
  expect: *refused

- id: refuse/syntax/no-integer-part
  description: A number starts with its point.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/no-integer-part.json }
  expect: *refused

- id: refuse/syntax/no-fraction-digits
  description: A number ends with its point.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/no-fraction-digits.json }
  expect: *refused

- id: refuse/syntax/no-exponent-digits
  description: An exponent has no digits.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/no-exponent-digits.json }
  expect: *refused

- id: refuse/syntax/hexadecimal
  description: A number is hexadecimal, which strtod() accepts.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/hexadecimal.json }
  expect: *refused

- id: refuse/syntax/raw-newline
  description: A string holds an unescaped line feed.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/raw-newline.json }
  expect: *refused

- id: refuse/syntax/raw-control
  description: A string holds an unescaped U+001F, the last of the controls.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/raw-control.json }
  expect: *refused

- id: refuse/syntax/unknown-escape
  description: A string holds the escape \x41.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/unknown-escape.json }
  expect: *refused

- id: refuse/syntax/short-escape
  description: A \u escape has two digits.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/short-escape.json }
  expect: *refused

- id: refuse/syntax/signed-escape
  description: A \u escape holds a sign, which integer parsers accept.
  tier: 2
  requirements: [valid-input]
  stdin: { file: fixtures/refuse/syntax/signed-escape.json }
  expect: *refused
