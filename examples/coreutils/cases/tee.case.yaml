- id: tee/two-files
  description: A file whose name starts with a dot is recorded like any other.
  command: tee
  args: [copy.txt, .hidden]
  stdin: "one\ntwo\n"

- id: tee/append
  command: tee
  args: [-a, weather.txt]
  stdin: "snow\n"

- id: tee/truncate
  description: With no input, the file is left empty.
  command: tee
  args: [weather.txt]

- id: tee/write-error
  description: One output is a full disk, and the others are still written.
  command: tee
  args: [full.txt, copy.txt]
  stdin: "one\n"
  full: [full.txt]
  expect: { ignore_stderr: true }

- id: tee/missing-folder
  description: The message holds the work folder's path, which the golden has as {cwd}.
  command: tee
  args: ["{cwd}/absent/copy.txt"]
  stdin: "one\n"
  # GNU quotes a path that holds a space, as the temporary folder's may.
  expect: { masks: [{ pattern: "'", replace: "" }] }
