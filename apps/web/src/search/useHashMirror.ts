import { decodeFilters, encodeFilters } from '@chophien/domain';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

/** Keeps the query's filters in the hash too, and applies any that only the hash has. */
export function useHashMirror() {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const query = new URLSearchParams(search);
    const inQuery = encodeFilters(decodeFilters(query));
    const inHash = encodeFilters(decodeFilters(new URLSearchParams(hash.slice(1))));
    const onlyInHash = [...inHash].filter(([name]) => !inQuery.has(name));
    for (const [name, value] of onlyInHash) query.set(name, value);

    const mirror = encodeFilters({ ...decodeFilters(query), q: undefined }).toString();
    if (onlyInHash.length === 0 && mirror === hash.slice(1)) return;
    void navigate({ pathname, search: query.toString(), hash: mirror }, { replace: true });
  }, [pathname, search, hash, navigate]);
}
