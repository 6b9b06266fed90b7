// These are kept out of schema.ts, so that importing them does not build the manifest's schema.

export const MANIFEST_FORMAT = 1;
export const FAIL_ON = ['failure', 'regression', 'never'] as const;
