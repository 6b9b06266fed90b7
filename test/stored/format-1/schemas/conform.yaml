name: stored-schemas
manifest: false
implementations:
  shell:
    run: sh -c
