/** Runs a task after a delay, and then only once the page has nothing else to do. */
export function whenIdle(delayMs: number, task: () => void) {
  // Safari has no idle callbacks.
  return setTimeout(() => (window.requestIdleCallback ?? setTimeout)(task), delayMs);
}
