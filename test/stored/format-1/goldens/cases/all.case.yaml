- id: link-in-fixture
  fixture_dir: fixtures/linked
  args: ["if test -L link; then echo a link; else echo a file; fi; echo more >> link"]
- id: executable
  args: ["echo 'echo hello' > run.sh; chmod +x run.sh"]
- id: mode-only
  fixture_dir: fixtures/linked
  args: ["chmod +x file"]
- id: empty-folder
  args: ["mkdir -p empty/inner"]
- id: removed-folder
  files: { d/x: x }
  args: ["rm -r d"]
- id: git-files
  args: ["echo '*' > .gitignore; echo '*.bin -text' > .gitattributes; echo kept > kept.log"]
- id: percent-names
  files: { "gone%41": x }
  args: ["echo x > %41; rm gone%41"]
- id: suite-path
  args: ['echo "$0"', "{root}/fixtures/data.txt"]
  expect: { masks: [{ pattern: "^/.*/fixtures/", replace: SUITE/ }] }
- id: work-folder
  args: ['echo "$PWD" "$HOME" "$TMPDIR"']
- id: literal-names
  args: ["printf '{%s} ' root cwd home tmp | tee names; printf '{%s}' root >&2"]
- id: own-files
  args: ["echo own"]
