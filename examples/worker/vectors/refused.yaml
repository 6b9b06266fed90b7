# By reason, then by name.
syntax:
  trailing-comma: "[1,]"
  nan: "NaN"
duplicate_key:
  plain: '{"a":1,"a":1}'
  escaped: '[{"a":1,"\u0061":2}]'
unsafe_number:
  too-large: "9007199254740992"
  too-small: "-9007199254740992"
  fraction: "0.5"
  overflow: "1e999"
invalid_unicode:
  lone-surrogate: '"\ud800"'
  lone-surrogate-in-key: '{"\udc00":1}'
  not-utf-8: { hex: 22ff22 }
