/** Faults that a story provokes on purpose, each named by a part of its text. */
export interface Expected {
  consoleErrors?: string[];
  unhandledRequests?: string[];
}

/** What happened and was not expected, and what was expected and did not happen. */
export function surprises(kind: string, seen: string[], expected: string[] = []): string[] {
  const unexpected = seen.filter((text) => !expected.some((part) => text.includes(part)));
  const missing = expected.filter((part) => !seen.some((text) => text.includes(part)));

  return [
    ...unexpected.map((text) => `Unexpected ${kind}: ${text}`),
    ...missing.map((part) => `The expected ${kind} did not happen: ${part}`),
  ];
}
