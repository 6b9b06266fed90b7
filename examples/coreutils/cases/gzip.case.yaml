- id: gzip/compress
  description: The original is deleted. Two compressors may write different bytes, so the contents are compared.
  command: gzip
  args: [-n, fruit.txt]
  expect: &decoded { decode: { "*.gz": gunzip } }

- id: gzip/keep
  command: gzip
  args: [-n, -k, "-9", trees.csv, weather.txt]
  expect: *decoded

- id: gzip/decompress
  command: gzip
  args: [-d, note.txt.gz]
  fixture_dir: fixtures/archives

- id: gzip/decompress-stdin
  command: gzip
  args: [-d]
  stdin: { file: fixtures/archives/note.txt.gz }

- id: gzip/no-overwrite
  description: With no terminal to ask on, an existing file and the archive both stay.
  command: gzip
  args: [-d, note.txt.gz]
  fixture_dir: fixtures/archives
  files: { note.txt: "already here\n" }
  expect: { ignore_stderr: true }

- id: gzip/not-an-archive
  command: gzip
  args: [-d, fake.gz]
  files: { fake.gz: "plain text\n" }
  expect: { ignore_stderr: true }
