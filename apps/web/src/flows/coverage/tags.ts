function valuesOf(prefix: string, tags: readonly string[]): string[] {
  return tags.filter((tag) => tag.startsWith(prefix)).map((tag) => tag.slice(prefix.length));
}

/** The id in a story's `machine:` tag. */
export const machineOf = (tags: readonly string[]): string | undefined =>
  valuesOf('machine:', tags)[0];

/** The states that a story claims with its `reaches:` tags. */
export const claimsOf = (tags: readonly string[]): string[] => valuesOf('reaches:', tags);
