// Apart from the schema, which only a reader of manifests should pay for building.

export const MANIFEST_FORMAT = 1;
export const FAIL_ON = ['failure', 'regression', 'never'] as const;
