skip: the builder cannot sign a file
expect: { rules: [signature-range], variants: [xref-table, xref-stream] }
