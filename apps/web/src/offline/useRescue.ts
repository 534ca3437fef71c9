import { use, useEffect, useState } from 'react';
import { ConnectionContext } from './connection';

/**
 * Hands a page that lacks its code or data to the offline pages, or to a new build, if the cause
 * is one that they mend. True while they may yet do so.
 */
export function useRescue(lacks: 'code' | 'data' | false): boolean {
  const connection = use(ConnectionContext);
  const [mayHelp, setMayHelp] = useState(connection !== null);

  useEffect(() => {
    if (!lacks) return;
    const leaving = new AbortController();
    void connection?.rescue(lacks, leaving.signal).then(setMayHelp);
    return () => leaving.abort();
  }, [connection, lacks]);

  return mayHelp;
}
