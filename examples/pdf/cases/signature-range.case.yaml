skip: the builder cannot sign a file
requirements: [signature-range]
expect: { rules: [signature-range], variants: [xref-table, xref-stream] }
