import type { Failure } from './failure';

/** Data that has to be loaded, as a screen gets it. */
export type Remote<T> =
  | { status: 'loading' }
  | { status: 'error'; failure: Failure; retry: () => void }
  | { status: 'ready'; data: T };

export function dataOf<T>(remote: Remote<T>): T | undefined {
  return remote.status === 'ready' ? remote.data : undefined;
}

export function mapRemote<T, U>(remote: Remote<T>, change: (data: T) => U): Remote<U> {
  return remote.status === 'ready' ? { status: 'ready', data: change(remote.data) } : remote;
}
