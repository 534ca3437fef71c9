import { type ListingDetail, STORAGE_KEY } from '@chophien/domain';
import { createContext } from 'react';
import { reach } from './reach';

/** Before any entry of the history. */
const FROM_THE_START = -1;

interface ConnectionSettings {
  /** The address of this build's first script. Its name changes whenever any chunk does. */
  build: string;
  /** The worker gave its empty page, because it could not reach the real one. */
  isShell: boolean;
  loadPages: () => Promise<unknown>;
}

/** Tells a lost network from a new deploy, and deals with each. */
export function createConnection({ build, isShell, loadPages }: ConnectionSettings) {
  const listeners = new Set<() => void>();
  let cutOffAt = isShell ? FROM_THE_START : null;
  let hasLostCode = false;
  let isReloading = false;

  function setCutOffAt(entry: number | null) {
    cutOffAt = entry;
    for (const listener of listeners) listener();
  }

  function reload() {
    isReloading = true;
    location.reload();
  }

  /** A tab that cannot remember having reloaded might loop, so it leaves that to its user. */
  function leaveOldBuild() {
    try {
      if (sessionStorage.getItem(STORAGE_KEY.reloadedBuild) === build) return;
      sessionStorage.setItem(STORAGE_KEY.reloadedBuild, build);
      reload();
    } catch {}
  }

  return {
    /** The listings that pages have shown, until the keeper has copied them. */
    seen: new Map<number, ListingDetail>(),

    /** The entry of the history from which on the offline pages are shown. */
    cutOffAt: () => cutOffAt,
    resume: () => setCutOffAt(null),
    subscribe(listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },

    /** For any lazy chunk that could not be fetched. */
    async onLostCode() {
      const status = await reach(build);
      if (status === null) hasLostCode = true;
      if (status === 404) leaveOldBuild();
    },

    /** For a page that could not be shown. False when its own error is all that can be offered. */
    async rescue(lacks: 'code' | 'data', signal: AbortSignal): Promise<boolean> {
      const status = await reach(build);
      if (status === null) {
        const pages = await loadPages().catch(() => null);
        if (pages && !signal.aborted) setCutOffAt(history.state?.idx ?? 0);
        return pages !== null;
      }
      if (lacks === 'data' || signal.aborted) return false;
      // A browser never fetches a failed module again, even once the network is back.
      if (hasLostCode) reload();
      else if (status === 404) leaveOldBuild();
      return isReloading;
    },
  };
}

export type Connection = ReturnType<typeof createConnection>;

/** Null on the server and in stories. */
export const ConnectionContext = createContext<Connection | null>(null);
