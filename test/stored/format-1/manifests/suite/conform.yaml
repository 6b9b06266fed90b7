name: listed
manifest: false
reference: shell
implementations:
  shell: { run: sh -c }
