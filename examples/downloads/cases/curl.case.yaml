- id: files/save
  args: [--silent, --remote-name, "{url:files}/tides.txt"]

- id: files/range
  args: [--silent, --range, 0-9, "{url:files}/tides.txt"]

- id: files/head
  args: [--silent, --head, --output, /dev/null, --write-out, '%{http_code} %{size_download}\n', "{url:files}/tides.txt"]

- id: files/missing
  args: [--silent, --fail, "{url:files}/absent.txt"]

- id: api/redirect
  description: The golden holds the last address as {url:api}, whatever the port.
  args: [--silent, --location, --write-out, '%{url_effective}\n', "{url:api}/old"]

- id: api/unavailable
  description: Any refusal will do, but not one that comes from a server that is down.
  args: [--silent, --fail, "{url:api}/busy"]
  isolate: true
  expect: { kind: exit-only, exit_code: nonzero }

- id: home/untouched
  description: A download leaves nothing in HOME.
  args: [--silent, "{url:files}/tides.txt"]
  home: home
