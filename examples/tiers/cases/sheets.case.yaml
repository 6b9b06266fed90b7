- id: 1-reader/get
  tier: reader
  args: [get, rent.sheet, south]
  expect: { value: "900\n" }

- id: 2-editor/set
  description: An edit prints the new sheet, and leaves the file alone.
  tier: editor
  args: [set, rent.sheet, south, "950"]
  expect: { value: "north = 1200\nsouth = 950\n" }

- id: 3-calc/sum
  tier: calc
  args: [sum, rent.sheet]
  expect: { value: "2100\n" }

- id: 3-calc/average
  tier: calc
  requires_capabilities: [averages]
  args: [average, rent.sheet]
  expect: { value: "1050\n" }
