- id: seq/steps
  command: seq
  args: [-w, "5", "5", "15"]

- id: seq/large
  description: More than 64 KiB of output, so the golden holds its digest.
  command: seq
  args: ["20000"]

- id: cut/fields
  command: cut
  args: [-d, ",", -f, "1,3", trees.csv]

- id: wc/lines
  command: wc
  args: [-l, fruit.txt]

- id: wc/all-counts
  command: wc
  args: [fruit.txt]

- id: mv/rename
  description: A rename is one file deleted and one written.
  command: mv
  args: [fruit.txt, basket.txt]

- id: rm/two-files
  command: rm
  args: [fruit.txt, trees.csv]

- id: realpath/relative
  command: realpath
  args: [./fruit.txt]

- id: dos2unix/in-place
  description: GNU has no such tool, so the golden comes from the port, and the reference skips the case.
  command: dos2unix
  args: [dos.txt]
  files: { dos.txt: "one\r\ntwo\r\n" }
  golden_impl: busybox
