- id: absolute-reference
  args: [cat]
  stdin: { json: { price: 1.75, name: no address } }
  expect: { value: { price: 1.75 }, schema: shapes/order.json }
- id: draft-7
  args: [cat]
  stdin: { json: [a, 1] }
  expect: { value: [a, 1], schema: shapes/pair.yaml }
- id: draft-2019-09
  args: [cat]
  stdin: { json: { children: [{ children: [] }] } }
  expect: { value: {}, schema: shapes/tree.json }
- id: link-and-run-bit
  fixture_dir: fixtures/tool
  isolate: true
  args: [./show.sh && cmp notes.txt alias.txt]
  expect: { value: [a, 1], schema: shapes/pair.yaml }
