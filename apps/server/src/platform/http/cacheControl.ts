export const CACHE_CONTROL = {
  /** A file whose address changes with its content. */
  immutable: 'public, max-age=31536000, immutable',
  revalidate: 'no-cache',
  never: 'no-store',
  shared: (seconds: number) => `public, max-age=${seconds}`,
} as const;
