key-order:
  input: '{ "b": [true, null], "a": { "9": 0, "10": 0 } }'
  canonical: '{"a":{"10":0,"9":0},"b":[true,null]}'
utf-16-order: # by code point the emoji would come last
  input: '{"\uff21":1,"\ud83d\ude00":2}'
  canonical: '{"😀":2,"Ａ":1}'
same-key-in-two-objects:
  input: '{"a":{"b":"a"},"b":"a"}'
  canonical: '{"a":{"b":"a"},"b":"a"}'
escapes:
  input: '"\u00e9\/\u000a\u001F\""'
  canonical: '"é/\n\u001f\""'
numbers:
  input: "[1.0, 1e3, -0, 9007199254740991, -9007199254740991]"
  canonical: "[1,1000,0,9007199254740991,-9007199254740991]"
