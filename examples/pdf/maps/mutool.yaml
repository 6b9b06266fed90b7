cannot recognize version marker: header
cannot find startxref: startxref
stream Length incorrect: stream-length
zlib error: flate-data
cycle in page tree: page-tree
expected 'endobj': endobj

# What mutool says as it starts, repairs or gives up. None of it names a rule.
ICC support is not available: null
trying to repair|repairing PDF: null
treating as end of file: null
cannot draw: null
