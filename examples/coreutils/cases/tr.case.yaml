- id: tr/range
  command: tr
  args: [a-z, A-Z]
  stdin: { file: fruit.txt }

- id: tr/delete-class
  command: tr
  args: [-d, "[:digit:]"]
  stdin: { file: trees.csv }

- id: tr/squeeze-complement
  command: tr
  args: [-cs, a-z, '\n']
  stdin: "one, two;  three\n"

- id: tr/binary
  command: tr
  args: ['\000\377', '\377\000']
  stdin: { hex: "00ff0d0a80" }

- id: tr/repeat
  description: POSIX's [c*n] stands for n copies of c.
  command: tr
  args: [abcd, "[x*3]y"]
  stdin: "abcd\n"
