export type Defer = (cleanUp: () => unknown) => void;

/** Runs what `work` deferred, last first, however it ends. */
export async function withCleanUp<Result>(work: (defer: Defer) => Promise<Result>) {
  const steps: (() => unknown)[] = [];
  try {
    return await work((step) => steps.unshift(step));
  } finally {
    for (const step of steps) await Promise.resolve().then(step).catch(console.error);
  }
}
