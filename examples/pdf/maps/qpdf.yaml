can't find PDF header: header
can't find startxref: startxref
expected endstream: stream-length
stream inflate: flate-data
loop detected in /Pages: page-tree
duplicated key: unique-keys
expected endobj: endobj

# What qpdf says as it repairs or gives up. None of it names a rule.
file is damaged: null
attempting to (reconstruct|recover): null
recovered stream length: null
errors while decoding content stream: null
