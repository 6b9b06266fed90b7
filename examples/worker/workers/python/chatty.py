"""The same worker on file descriptors 3 and 4. It leaves stdout to its libraries' chatter."""

import sys

print("loading the libraries", flush=True)
sys.stdin, sys.stdout = open(3), open(4, "w")

import worker
