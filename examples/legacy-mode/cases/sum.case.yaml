- id: one-file
  args: [letter.txt]

- id: two-files
  args: [letter.txt, empty.txt]
  files: { empty.txt: "" }

- id: stdin
  stdin: { hex: "00ff80" }

- id: missing-file
  description: The other file is still summed. Each tool puts its own name in the message.
  args: [absent.txt, letter.txt]
  expect: { ignore_stderr: true }
