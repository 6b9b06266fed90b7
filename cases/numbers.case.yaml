# A number is read as an IEEE 754 double and written as ECMAScript writes one.

- id: numbers/integers
  description: Small integers have no decimal point.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/integers.json }
  expect: { file: golden/numbers/integers.json }

- id: numbers/integer-trailing-zeros
  description: The final zeros of an integer stay, and do not become an exponent.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/integer-trailing-zeros.json }
  expect: { file: golden/numbers/integer-trailing-zeros.json }

- id: numbers/zero-fraction
  description: A fraction of zero is dropped with its point.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/zero-fraction.json }
  expect: { file: golden/numbers/zero-fraction.json }

- id: numbers/fraction-trailing-zeros
  description: The final zeros of a fraction are dropped, and its inner ones stay.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/fraction-trailing-zeros.json }
  expect: { file: golden/numbers/fraction-trailing-zeros.json }

- id: numbers/zero-spellings
  description: Zero is 0 whatever its fraction and exponent.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/zero-spellings.json }
  expect: { file: golden/numbers/zero-spellings.json }

- id: numbers/negative-zero
  description: Minus zero is written 0. Exclude this case if you refuse it, as erratum 7920 advises.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/negative-zero.json }
  expect: { file: golden/numbers/negative-zero.json }

- id: numbers/negative-fraction
  description: A number between -1 and 0 keeps its sign and the zero before the point.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/negative-fraction.json }
  expect: { file: golden/numbers/negative-fraction.json }

- id: numbers/exponent-to-integer
  description: A small positive exponent is multiplied out.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-to-integer.json }
  expect: { file: golden/numbers/exponent-to-integer.json }

- id: numbers/exponent-to-fraction
  description: A small negative exponent becomes a plain fraction.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-to-fraction.json }
  expect: { file: golden/numbers/exponent-to-fraction.json }

- id: numbers/exponent-inside-digits
  description: An exponent may move the point to the middle of the digits.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-inside-digits.json }
  expect: { file: golden/numbers/exponent-inside-digits.json }

- id: numbers/exponent-cancels
  description: A negative exponent that cancels zeros leaves an integer.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-cancels.json }
  expect: { file: golden/numbers/exponent-cancels.json }

- id: numbers/exponent-zero
  description: An exponent of zero is dropped, with either sign.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-zero.json }
  expect: { file: golden/numbers/exponent-zero.json }

- id: numbers/exponent-capital
  description: The exponent is marked with a small e.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-capital.json }
  expect: { file: golden/numbers/exponent-capital.json }

- id: numbers/exponent-plus-sign
  description: A positive exponent has a plus sign.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-plus-sign.json }
  expect: { file: golden/numbers/exponent-plus-sign.json }

- id: numbers/exponent-leading-zeros
  description: Zeros before an exponent are read as decimal, and dropped.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-leading-zeros.json }
  expect: { file: golden/numbers/exponent-leading-zeros.json }

- id: numbers/exponent-one-digit
  description: An exponent of one digit is not padded to two, as printf pads it.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-one-digit.json }
  expect: { file: golden/numbers/exponent-one-digit.json }

- id: numbers/exponent-three-digits
  description: An exponent may have three digits, beyond the range of a float.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-three-digits.json }
  expect: { file: golden/numbers/exponent-three-digits.json }

- id: numbers/mantissa-normalised
  description: With an exponent, one digit other than zero stands before the point.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/mantissa-normalised.json }
  expect: { file: golden/numbers/mantissa-normalised.json }

- id: numbers/mantissa-one-digit
  description: A mantissa of one digit has no point.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/mantissa-one-digit.json }
  expect: { file: golden/numbers/mantissa-one-digit.json }

- id: numbers/ten-million
  description: Ten million is written out, though Java and %g switch to an exponent by then.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/ten-million.json }
  expect: { file: golden/numbers/ten-million.json }

- id: numbers/seventeen-places
  description: 1e15 to 1e17 are written out, though Python, .NET and %.17g switch to an exponent there.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/seventeen-places.json }
  expect: { file: golden/numbers/seventeen-places.json }

- id: numbers/twenty-one-places
  description: 1e20 is the last power of ten that is written out.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/twenty-one-places.json }
  expect: { file: golden/numbers/twenty-one-places.json }

- id: numbers/below-exponent-threshold
  description: The last double below 1e21 is written out, its shortest digits padded with zeros.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/below-exponent-threshold.json }
  expect: { file: golden/numbers/below-exponent-threshold.json }

- id: numbers/exponent-threshold
  description: From 1e21 up, a number has an exponent.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/exponent-threshold.json }
  expect: { file: golden/numbers/exponent-threshold.json }

- id: numbers/rounds-up-to-threshold
  description: The form follows from the double, not from the count of digits in the input.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/rounds-up-to-threshold.json }
  expect: { file: golden/numbers/rounds-up-to-threshold.json }

- id: numbers/negative-thresholds
  description: The thresholds apply to the magnitude of a negative number.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/negative-thresholds.json }
  expect: { file: golden/numbers/negative-thresholds.json }

- id: numbers/small-fraction
  description: 1e-4 and 1e-5 are written out, though Java, Python and %g switch to an exponent there.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/small-fraction.json }
  expect: { file: golden/numbers/small-fraction.json }

- id: numbers/small-threshold
  description: 1e-6 is the smallest number that is written out.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/small-threshold.json }
  expect: { file: golden/numbers/small-threshold.json }

- id: numbers/below-small-threshold
  description: Below 1e-6, a number has an exponent.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/below-small-threshold.json }
  expect: { file: golden/numbers/below-small-threshold.json }

- id: numbers/longest-fraction
  description: Leading zeros do not count against the 17 digits of a fraction.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/longest-fraction.json }
  expect: { file: golden/numbers/longest-fraction.json }

- id: numbers/shortest-digits
  description: The fewest digits that identify the double are written, not always 17.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/shortest-digits.json }
  expect: { file: golden/numbers/shortest-digits.json }

- id: numbers/sixteen-digits
  description: Some doubles need 16 digits, where 15 are too few and 17 too many.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/sixteen-digits.json }
  expect: { file: golden/numbers/sixteen-digits.json }

- id: numbers/seventeen-digits
  description: Some doubles need all 17 digits.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/seventeen-digits.json }
  expect: { file: golden/numbers/seventeen-digits.json }

- id: numbers/surplus-digits
  description: Digits that the double does not need are dropped.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/surplus-digits.json }
  expect: { file: golden/numbers/surplus-digits.json }

- id: numbers/exact-expansion
  description: The full decimal expansion of a double shrinks to its shortest digits.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/exact-expansion.json }
  expect: { file: golden/numbers/exact-expansion.json }

- id: numbers/closest-digits
  description: Of several shortest spellings of one double, the closest is written.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/closest-digits.json }
  expect: { file: golden/numbers/closest-digits.json }

- id: numbers/tie-to-even-digit
  description: Of two equally close spellings, the one that ends in an even digit is written.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/tie-to-even-digit.json }
  expect: { file: golden/numbers/tie-to-even-digit.json }

- id: numbers/interval-edge
  description: 1e23 lies on the edge of its rounding interval, and is not written 9.999999999999999e+22.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/interval-edge.json }
  expect: { file: golden/numbers/interval-edge.json }

- id: numbers/java-extra-digit
  description: 2e23 has one digit, where Java before version 19 writes 1.9999999999999998E23.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/java-extra-digit.json }
  expect: { file: golden/numbers/java-extra-digit.json }

- id: numbers/power-of-two
  description: Below a power of two, doubles lie twice as close, which decides the digits of 2^-44 and 2^64.
  tier: 1
  requirements: [numbers]
  stdin: { file: fixtures/numbers/power-of-two.json }
  expect: { file: golden/numbers/power-of-two.json }

- id: numbers/correctly-rounded-input
  description: Scaling the digits by a power of ten in floating point reads these wrongly.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/correctly-rounded-input.json }
  expect: { file: golden/numbers/correctly-rounded-input.json }

- id: numbers/beyond-32-bits
  description: Integers do not pass through an int32, a uint32 or a float.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/beyond-32-bits.json }
  expect: { file: golden/numbers/beyond-32-bits.json }

- id: numbers/largest-safe-integer
  description: 2^53 - 1 keeps every digit.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/largest-safe-integer.json }
  expect: { file: golden/numbers/largest-safe-integer.json }

- id: numbers/integer-rounded
  description: An integer beyond 2^53 becomes the nearest double, the even one on a tie.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/integer-rounded.json }
  expect: { file: golden/numbers/integer-rounded.json }

- id: numbers/int64-limits
  description: The limits of an int64 are doubles like any other, written as shortest digits and zeros.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/int64-limits.json }
  expect: { file: golden/numbers/int64-limits.json }

- id: numbers/long-integer
  description: An integer of 30 digits is read as a double, not as a big integer.
  tier: 1
  tags: [rounding]
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/long-integer.json }
  expect: { file: golden/numbers/long-integer.json }

- id: numbers/long-spelling
  description: An exponent beyond 308 is no overflow when the digits before it make up for it.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/long-spelling.json }
  expect: { file: golden/numbers/long-spelling.json }

- id: numbers/largest-double
  description: The largest double is finite.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/largest-double.json }
  expect: { file: golden/numbers/largest-double.json }

- id: numbers/smallest-normal
  description: The smallest normal double and the subnormal below it stay apart.
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/smallest-normal.json }
  expect: { file: golden/numbers/smallest-normal.json }

- id: numbers/smallest-subnormal
  description: 'The smallest double is 5e-324: not zero, not 4.9e-324, and no range error.'
  tier: 1
  requirements: [numbers, binary64]
  stdin: { file: fixtures/numbers/smallest-subnormal.json }
  expect: { file: golden/numbers/smallest-subnormal.json }
