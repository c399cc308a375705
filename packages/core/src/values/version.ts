import manifest from '../../package.json' with { type: 'json' };

/** The version of every `@applejack/*` package. */
export const FRAMEWORK_VERSION: string = manifest.version;
