import {
  cleanLine,
  encodeFilters,
  MAX_QUERY_LENGTH,
  PATH,
  type SearchFilters,
} from '@chophien/domain';
import { Search } from 'lucide-react';
import { type SyntheticEvent, useEffect, useRef } from 'react';
import { ignoreComposingEnter } from '../../primitives/Form/isComposing';
import { Icon } from '../../primitives/Icon/Icon';
import * as styles from './SearchBox.css';

export interface SearchBoxProps {
  /** The search in force: `q` fills the field, and the other filters scope the next search. */
  filters?: SearchFilters;
  /** Called with the scope and the typed words. Without it, the browser submits the form. */
  onSearch?: (filters: SearchFilters) => void;
  /** A hint in the empty field. */
  placeholder?: string;
  /** Tells two boxes on one page apart for screen readers. */
  label?: string;
}

export function SearchBox({
  filters = {},
  onSearch,
  placeholder = 'Tìm nhà, xe, việc làm, đồ dùng…',
  label = 'Tìm kiếm tin đăng',
}: SearchBoxProps) {
  // Refusing a correction holds for those words only.
  const { q = '', spelling, ...scope } = filters;
  const input = useRef<HTMLInputElement>(null);
  const shownQuery = useRef(q);

  // The field is uncontrolled, so that words typed before hydration are kept.
  useEffect(() => {
    if (input.current && shownQuery.current !== q) input.current.value = q;
    shownQuery.current = q;
  }, [q]);

  function handleSubmit(event: SyntheticEvent) {
    if (!onSearch) return;
    event.preventDefault();
    const typed = cleanLine(input.current?.value ?? '');
    // A phone's keyboard would stay open over the results.
    if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
    onSearch(typed ? { ...scope, q: typed } : scope);
  }

  return (
    <search aria-label={label}>
      <form action={PATH.search} method="get" className={styles.form} onSubmit={handleSubmit}>
        <Icon of={Search} />
        <input
          ref={input}
          type="search"
          name="q"
          className={styles.input}
          aria-label={label}
          placeholder={placeholder}
          defaultValue={q}
          maxLength={MAX_QUERY_LENGTH}
          enterKeyHint="search"
          autoComplete="off"
          onKeyDown={ignoreComposingEnter}
        />
        {[...encodeFilters(scope)].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button type="submit" className={styles.submit}>
          Tìm
        </button>
      </form>
    </search>
  );
}
