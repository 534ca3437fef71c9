import manifest from '../../../../package.json' with { type: 'json' };

/** This release's version. */
export const RELEASE = manifest.version;
