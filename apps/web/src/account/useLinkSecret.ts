import { useEffect, useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';

interface LinkSecret {
  verify_hash: string;
  phone: string;
}

/**
 * Takes a verification link's secret out of the address bar and the history. Our own links carry it
 * in the hash, and others may in the query. Undefined until the browser has looked; null for none.
 */
export function useLinkSecret(): LinkSecret | null | undefined {
  const { pathname, search, hash } = useLocation();
  const navigate = useNavigate();
  const [secret, setSecret] = useState<LinkSecret | null>();

  useEffect(() => {
    const query = new URLSearchParams(search);
    const fields = query.has('verify_hash') ? query : new URLSearchParams(hash.slice(1));
    const verify_hash = fields.get('verify_hash');
    if (verify_hash === null) return setSecret((known) => known ?? null);

    setSecret({ verify_hash, phone: fields.get('phone') ?? '' });
    query.delete('verify_hash');
    query.delete('phone');
    void navigate({ pathname, search: query.toString() }, { replace: true });
  }, [pathname, search, hash, navigate]);

  return secret;
}
