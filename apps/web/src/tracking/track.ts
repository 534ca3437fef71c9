import type { Runtime } from '../runtime/runtime';
import type { Tracker } from './tracker';

const trackers = new WeakMap<Runtime, Promise<Tracker>>();

/** Does something with the tracker, whose code loads on first use. No failure reaches the page. */
export function track(runtime: Runtime, action: (tracker: Tracker) => unknown): void {
  const tracker =
    trackers.get(runtime) ??
    import('./tracker').then(({ createTracker }) => createTracker(runtime));
  trackers.set(runtime, tracker);
  tracker.then(action).catch(() => {});
}
