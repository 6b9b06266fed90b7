# Was once $ref: retired.json
type: string
nullable: true
format: email
