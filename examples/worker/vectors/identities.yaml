# To check one: printf 'job\0{"a":1,"b":2}' | sha256sum
job:
  type: job
  input: '{"a":1,"b":2}'
  sha256: 833a7d706cc1b9fd45da26b3a9ff215f883633a5395eb1dd7b33861aa1815205
respelled: # the same value, so the same identity
  type: job
  input: '{ "b": 2.0, "a": 1 }'
  sha256: 833a7d706cc1b9fd45da26b3a9ff215f883633a5395eb1dd7b33861aa1815205
other-type:
  type: result
  input: '{"a":1,"b":2}'
  sha256: 32cc851597223c058910adb181a63311364f63c98bc31949a8d5673ffa39a8d0
not-ascii:
  type: job
  input: '"\u00e9"'
  sha256: 64c5bea1f35074354d2a53faf4f591201d67e5852f3cdef0e6370372d59ece94
