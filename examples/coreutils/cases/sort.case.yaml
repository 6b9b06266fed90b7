- id: sort/file
  command: sort
  args: [fruit.txt]

- id: sort/stdin
  description: A last line without a newline gets one.
  command: sort
  stdin: "b\nc\na"

- id: sort/reverse-unique
  command: sort
  args: [-r, -u, fruit.txt]

- id: sort/numeric-field
  command: sort
  args: [-t, ",", "-k2,2n", trees.csv]

- id: sort/stable
  command: sort
  args: [-s, -f, fruit.txt]

- id: sort/versions
  command: sort
  args: [-V]
  stdin: "1.10\n1.2\n1.9\n"

- id: sort/human-sizes
  command: sort
  args: [-h]
  stdin: "1G\n20K\n3M\n"

- id: sort/extra-file
  description: The file more.txt is written into the work folder for this case alone.
  command: sort
  args: [fruit.txt, more.txt]
  files: { more.txt: "cherry\ndate\n" }

- id: sort/in-place
  description: The input is overwritten with as many bytes as it had.
  command: sort
  args: [-o, fruit.txt, fruit.txt]

- id: sort/absolute-output
  command: sort
  args: [-o, "{cwd}/sorted.txt", "{cwd}/trees.csv"]

- id: sort/check-disorder
  description: The exit code is the answer, so the wording on stderr is left free.
  command: sort
  args: [-c, fruit.txt]
  expect: { ignore_stderr: true }

- id: sort/missing-file
  command: sort
  args: [absent.txt]

- id: sort/stdout-full
  description: A full disk is an error.
  command: sort
  args: [fruit.txt]
  stdout_full: true
  expect: { ignore_stderr: true }
