- id: uniq/adjacent
  command: uniq
  args: [weather.txt]

- id: uniq/count
  command: uniq
  args: [-c, weather.txt]

# These two ids differ only in letter case. Their goldens are uniq/flag-d and uniq/flag-^d.
- id: uniq/flag-d
  description: One line of each repeated group.
  command: uniq
  args: [-d, weather.txt]

- id: uniq/flag-D
  description: Every line of each repeated group.
  command: uniq
  args: [-D, weather.txt]

- id: uniq/ignore-case
  command: uniq
  args: [-i, weather.txt]

- id: uniq/skip-field
  command: uniq
  args: [-f, "1"]
  stdin: "mon rain\ntue rain\nwed sun\n"

- id: uniq/output-file
  command: uniq
  args: [-u, weather.txt, once.txt]
