job:
  digest: "833a7d706cc1b9fd45da26b3a9ff215f883633a5395eb1dd7b33861aa1815205"
  seed: 4617191547574327
largest:
  digest: "ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff"
  seed: 9007199254740991
last-bit-kept:
  digest: "0000000000000800000000000000000000000000000000000000000000000000"
  seed: 1
later-bits-dropped:
  digest: "00000000000007ffffffffffffffffffffffffffffffffffffffffffffffffff"
  seed: 0
