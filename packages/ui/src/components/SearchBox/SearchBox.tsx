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
import type { SearchSuggestions } from './suggestions';
import { useSuggestionList } from './useSuggestionList';

export type { SearchSuggestions };

export interface SearchBoxProps {
  /** The search in force: `q` fills the field, and the other filters scope the next search. */
  filters?: SearchFilters;
  /** Called with the scope and the typed words. Without it, the browser submits the form. */
  onSearch?: (filters: SearchFilters) => void;
  /** Makes the field a combobox that offers recent searches and suggestions. Needs `onSearch`. */
  suggestions?: SearchSuggestions;
  /** A hint in the empty field. */
  placeholder?: string;
  /** Tells two boxes on one page apart for screen readers. */
  label?: string;
}

export function SearchBox({
  filters = {},
  onSearch,
  suggestions,
  placeholder = 'Tìm nhà, xe, việc làm, đồ dùng…',
  label = 'Tìm kiếm tin đăng',
}: SearchBoxProps) {
  // Refusing a correction holds for those words only.
  const { q = '', spelling, ...scope } = filters;
  const input = useRef<HTMLInputElement>(null);
  const shownQuery = useRef(q);
  const { inputProps, list, close } = useSuggestionList(suggestions, scope, search);

  // The field is uncontrolled, so that words typed before hydration are kept.
  useEffect(() => {
    if (input.current && shownQuery.current !== q) input.current.value = q;
    shownQuery.current = q;
  }, [q]);

  function search(words: string, next: SearchFilters) {
    if (input.current) {
      input.current.value = next.q ?? '';
      // A phone's keyboard would stay open over the results.
      if (matchMedia('(pointer: coarse)').matches) input.current.blur();
    }
    close();
    if (words) suggestions?.onRemember(words);
    onSearch?.(next);
  }

  function handleSubmit(event: SyntheticEvent) {
    if (!onSearch) return;
    event.preventDefault();
    const typed = cleanLine(input.current?.value ?? '');
    search(typed, typed ? { ...scope, q: typed } : scope);
  }

  return (
    <search aria-label={label} className={styles.frame}>
      <form
        action={PATH.search}
        method="get"
        className={styles.form}
        onKeyDown={ignoreComposingEnter}
        onSubmit={handleSubmit}
      >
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
          {...inputProps}
        />
        {[...encodeFilters(scope)].map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <button type="submit" className={styles.submit}>
          Tìm
        </button>
      </form>
      {list}
    </search>
  );
}
