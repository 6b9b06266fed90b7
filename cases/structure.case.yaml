# Nesting, literals and white space.

- id: structure/nested-objects
  description: Objects inside objects are sorted.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/nested-objects.json }
  expect: { file: golden/structure/nested-objects.json }

- id: structure/objects-in-arrays
  description: Objects inside arrays are sorted, through any number of arrays.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/objects-in-arrays.json }
  expect: { file: golden/structure/objects-in-arrays.json }

- id: structure/array-order
  description: The elements of an array keep their order.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/array-order.json }
  expect: { file: golden/structure/array-order.json }

- id: structure/array-repeats
  description: Equal elements of an array all stay.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/array-repeats.json }
  expect: { file: golden/structure/array-repeats.json }

- id: structure/long-array
  description: Element 10 of an array comes after element 9, not after element 1.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/long-array.json }
  expect: { file: golden/structure/long-array.json }

- id: structure/empty-containers
  description: An empty object and an empty array stay what they are.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/empty-containers.json }
  expect: { file: golden/structure/empty-containers.json }

- id: structure/object-like-array
  description: An object with the names 0, 1 and length stays an object.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/object-like-array.json }
  expect: { file: golden/structure/object-like-array.json }

- id: structure/name-in-other-objects
  description: A name may return in a parent, a child or a sibling object.
  tier: 1
  requirements: [unique-names]
  stdin: { file: fixtures/structure/name-in-other-objects.json }
  expect: { file: golden/structure/name-in-other-objects.json }

- id: structure/value-like-name
  description: A value may equal a name of its object.
  tier: 1
  requirements: [unique-names]
  stdin: { file: fixtures/structure/value-like-name.json }
  expect: { file: golden/structure/value-like-name.json }

- id: structure/deep
  description: Sorting reaches the bottom of 40 levels.
  tier: 1
  requirements: [sorting]
  stdin: { file: fixtures/structure/deep.json }
  expect: { file: golden/structure/deep.json }

- id: structure/nested-primitives
  description: Numbers and strings are rewritten at every depth.
  tier: 1
  requirements: [numbers, strings]
  stdin: { file: fixtures/structure/nested-primitives.json }
  expect: { file: golden/structure/nested-primitives.json }

- id: structure/literals
  description: The three literals are written in small letters, and not as numbers.
  tier: 1
  requirements: [literals]
  stdin: { file: fixtures/structure/literals.json }
  expect: { file: golden/structure/literals.json }

- id: structure/null-members
  description: Members whose value is null, false, zero or empty all stay.
  tier: 1
  requirements: [literals]
  stdin: { file: fixtures/structure/null-members.json }
  expect: { file: golden/structure/null-members.json }

- id: structure/top-level-null
  description: A document may be null alone.
  tier: 1
  tags: [top-level]
  requirements: [literals]
  stdin: { file: fixtures/structure/top-level-null.json }
  expect: { file: golden/structure/top-level-null.json }

- id: structure/top-level-false
  description: A document may be false alone, and is no failure.
  tier: 1
  tags: [top-level]
  requirements: [literals]
  stdin: { file: fixtures/structure/top-level-false.json }
  expect: { file: golden/structure/top-level-false.json }

- id: structure/top-level-number
  description: A document may be a number that runs to the end of the input.
  tier: 1
  tags: [top-level]
  requirements: [numbers]
  stdin: { file: fixtures/structure/top-level-number.json }
  expect: { file: golden/structure/top-level-number.json }

- id: structure/top-level-string
  description: A document may be a string, which keeps its quotes.
  tier: 1
  tags: [top-level]
  requirements: [strings]
  stdin: { file: fixtures/structure/top-level-string.json }
  expect: { file: golden/structure/top-level-string.json }

- id: whitespace/after-separators
  description: No space follows a comma or a colon.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/after-separators.json }
  expect: { file: golden/whitespace/after-separators.json }

- id: whitespace/before-separators
  description: White space before a comma or a colon is accepted and dropped.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/before-separators.json }
  expect: { file: golden/whitespace/before-separators.json }

- id: whitespace/indented
  description: Line feeds and indentation are dropped.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/indented.json }
  expect: { file: golden/whitespace/indented.json }

- id: whitespace/tabs-and-returns
  description: Tabs and carriage returns are white space too.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/tabs-and-returns.json }
  expect: { file: golden/whitespace/tabs-and-returns.json }

- id: whitespace/empty-containers
  description: A container that holds only white space is empty.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/empty-containers.json }
  expect: { file: golden/whitespace/empty-containers.json }

- id: whitespace/leading
  description: White space before the document is dropped.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/leading.json }
  expect: { file: golden/whitespace/leading.json }

- id: whitespace/final-newline
  description: No newline follows the output, even when one follows the input.
  tier: 1
  requirements: [whitespace]
  stdin: { file: fixtures/whitespace/final-newline.json }
  expect: { file: golden/whitespace/final-newline.json }

- id: whitespace/inside-strings
  description: Spaces inside a name or a string stay.
  tier: 1
  requirements: [whitespace, unaltered]
  stdin: { file: fixtures/whitespace/inside-strings.json }
  expect: { file: golden/whitespace/inside-strings.json }
