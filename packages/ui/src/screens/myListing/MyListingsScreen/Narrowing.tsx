import {
  formatNumber,
  MY_LISTING_SEARCH_LIMIT,
  type MyListingFilters,
  type MyListingsQuery,
} from '@chophien/domain';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { Select } from '../../../primitives/Select/Select';
import { TextField } from '../../../primitives/TextField/TextField';
import * as styles from './Narrowing.css';

const PAUSE_MS = 300;

interface NarrowingProps {
  query: MyListingsQuery;
  websites: MyListingFilters['websites'];
  onChange: (change: Partial<MyListingsQuery>) => void;
}

export function Narrowing({ query, websites, onChange }: NarrowingProps) {
  const [typed, setTyped] = useState(query.q);
  const asked = useRef(query.q);

  // Only a change from elsewhere rewrites the field: the echo of a search must not undo later typing.
  useEffect(() => {
    if (query.q !== asked.current) setTyped(query.q);
    asked.current = query.q;
  }, [query.q]);

  const search = useEffectEvent((q: string) => {
    if (q === asked.current) return;
    asked.current = q;
    onChange({ q });
  });
  useEffect(() => {
    const timer = setTimeout(() => search(typed.slice(0, MY_LISTING_SEARCH_LIMIT)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <div className={styles.fields}>
      <TextField
        label={query.user_id ? 'Tìm trong các tin này' : 'Tìm trong tin của tôi'}
        placeholder="Tiêu đề, mã tin"
        autoComplete="off"
        value={typed}
        onChange={setTyped}
      />
      <Select
        label="Trang đăng"
        noneLabel="Tất cả"
        choices={websites.map(({ id, name, total }) => ({
          id,
          name: `${name} (${formatNumber(total)})`,
        }))}
        value={query.website ?? null}
        onChange={(website) => onChange({ website: website ?? undefined })}
      />
    </div>
  );
}
