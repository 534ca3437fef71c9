import type { SearchFilters } from '@chophien/domain';
import {
  type KeyboardEvent,
  type Ref,
  useImperativeHandle,
  useLayoutEffect,
  useState,
} from 'react';
import { isComposing } from '../../primitives/Form/isComposing';
import * as styles from './SuggestionList.css';
import { SuggestionRow } from './SuggestionRow';
import { type Row, rowsFor, type SearchSuggestions } from './suggestions';

export interface ListControl {
  onKeyDown: (event: KeyboardEvent, open: () => void) => void;
}

/** What the field tells assistive technology about its list. */
export interface ListState {
  expanded: boolean;
  activeId?: string;
}

interface SuggestionListProps {
  ref: Ref<ListControl>;
  id: string;
  typed: string;
  open: boolean;
  suggestions: SearchSuggestions;
  scope: SearchFilters;
  onPick: (words: string, filters: SearchFilters) => void;
  onClose: () => void;
  onStateChange: (state: ListState) => void;
}

const NONE = -1;

export function SuggestionList(props: SuggestionListProps) {
  const { id, typed, open, suggestions, onStateChange } = props;
  const [mark, setMark] = useState<{ typed: string; index: number }>();
  if (mark && (!open || mark.typed !== typed)) setMark(undefined);

  const rows = rowsFor(typed, suggestions, props.scope);
  const expanded = open && rows.length > 0;
  const index = expanded && mark ? Math.min(mark.index, rows.length - 1) : NONE;
  const marked = rows[index];
  const activeId = marked && `${id}-${index}`;

  useLayoutEffect(() => {
    onStateChange({ expanded, activeId });
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [expanded, activeId, onStateChange]);

  function pick({ kind, label, filters }: Row) {
    if (kind === 'forgetAll') suggestions.onForget(suggestions.recent);
    else props.onPick(label, filters);
  }

  /** Past either end lies the field itself. */
  function move(step: 1 | -1) {
    const stops = rows.length + 1;
    setMark({ typed, index: ((index + 1 + step + stops) % stops) - 1 });
  }

  useImperativeHandle(props.ref, () => ({
    onKeyDown(event, show) {
      if (isComposing(event)) return;
      const { key } = event;
      if (key === 'ArrowDown' || key === 'ArrowUp') {
        show();
        move(key === 'ArrowDown' ? 1 : -1);
      } else if (key === 'Enter' && marked) pick(marked);
      else if (key === 'Delete' && marked?.kind === 'recent') suggestions.onForget([marked.label]);
      else if (key === 'Escape' && expanded) props.onClose();
      else return setMark(undefined);
      event.preventDefault();
    },
  }));

  if (!expanded) return null;
  const title = typed ? 'Gợi ý tìm kiếm' : 'Tìm kiếm gần đây';
  return (
    <div
      id={id}
      role="listbox"
      aria-label={title}
      className={styles.list}
      // Focus stays in the field, whose blur would close the list before the click.
      onMouseDown={(event) => event.preventDefault()}
    >
      {!typed && (
        <div className={styles.title} aria-hidden>
          {title}
        </div>
      )}
      {rows.map((row, at) => (
        <SuggestionRow
          key={`${row.kind} ${row.label} ${row.scope}`}
          id={`${id}-${at}`}
          row={row}
          marked={at === index}
          onPick={() => pick(row)}
          onForget={() => suggestions.onForget([row.label])}
        />
      ))}
    </div>
  );
}
