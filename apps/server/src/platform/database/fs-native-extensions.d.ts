// Pinned to 1.5.0, which has no types: 1.6.0 crashes Node 20 as it loads.
declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, unless someone else holds one. */
  export function tryLock(fileDescriptor: number): boolean;
}
