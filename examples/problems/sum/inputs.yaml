# Add the values and the offset, to within 1e-9, and report exactly how many values there were.
mixed-signs: { values: [7, -2.5, 4, -10], offset: 3 }
empty: { values: [], offset: -4 }
# Added from the left these give 0.6000000000000001, and from the right 0.6. Both are good answers.
rounding: { values: [0.1, 0.2, 0.3], offset: 0 }
