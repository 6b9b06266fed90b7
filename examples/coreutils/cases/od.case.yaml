- id: od/characters
  command: od
  args: [-c, weather.txt]

- id: od/hex-bytes
  command: od
  args: [-A, x, -t, x1]
  stdin: { hex: "00017f80feff" }

- id: od/skip-and-limit
  command: od
  args: [-j, "4", -N, "6", -c, trees.csv]

- id: od/repeated-lines
  description: Equal lines collapse into an asterisk.
  command: od
  args: [-b]
  stdin: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
