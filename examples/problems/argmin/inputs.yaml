# Report the minimum, to within 1e-9, and exactly the index of its first occurrence, from 0.
tied: { values: [4, -1, 6, -1, 2] }
unique: { values: [3, 8, 0.5, 9] }
