$schema: http://json-schema.org/draft-07/schema#
$ref: '#/definitions/pair'
description: A sibling of a reference.
definitions:
  pair:
    items: [{ type: string }, { type: integer }]
    additionalItems: false
