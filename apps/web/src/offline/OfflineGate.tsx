import { type ReactNode, use, useSyncExternalStore } from 'react';
import { type Connection, ConnectionContext } from './connection';
import { offlinePages } from './lazyPages';

function Gate({ connection, children }: { connection: Connection; children: ReactNode }) {
  const cutOffAt = useSyncExternalStore(connection.subscribe, connection.cutOffAt, () => null);
  if (cutOffAt === null) return children;
  const { OfflinePages } = offlinePages.read();
  return <OfflinePages since={cutOffAt} onLeave={connection.resume} />;
}

/** Shows the offline pages in place of the app's own, once one of those could not be reached. */
export function OfflineGate({ children }: { children: ReactNode }) {
  const connection = use(ConnectionContext);
  return connection ? <Gate connection={connection}>{children}</Gate> : children;
}
