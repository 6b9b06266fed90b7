# A suite for a toy standard: durations such as 1h30m. Put your own standard in its place.
#
#   conform run                       runs the reference implementation
#   conform run --impl ./my-program   runs another one
#   conform check                     finds faults in the suite itself
#   conform audit                     finds wrong answers that the suite would accept
name: durations
version: 0.1.0

# Cases name these by id. Reports link a failure to its requirement if that has a `url`.
requirements:
  units:
    title: A duration is hours (h), minutes (m) and seconds (s), each optional
  order:
    title: Units appear at most once, the largest first
  refusal:
    title: Anything else is refused with exit code 1
  shortest:
    title: A written duration uses the largest units and leaves out those that are zero

implementations:
  reference:
    run: node reference/durations.mjs

# What runs when no implementation is named, and what `conform golden` records from.
reference: reference
