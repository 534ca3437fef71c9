import { cleanLine, type SearchFilters } from '@chophien/domain';
import { type ComponentProps, type SyntheticEvent, useId, useRef, useState } from 'react';
import type { ListControl, ListState } from './SuggestionList';
import type { SearchSuggestions } from './suggestions';

/** Joins a field to its list. The box is on every page, so the list's code waits for the first focus. */
export function useSuggestionList(
  suggestions: SearchSuggestions | undefined,
  scope: SearchFilters,
  onPick: (words: string, filters: SearchFilters) => void,
) {
  const id = useId();
  const control = useRef<ListControl>(null);
  const [code, setCode] = useState<typeof import('./SuggestionList')>();
  const [typed, setTyped] = useState('');
  const [open, setOpen] = useState(false);
  const [state, setState] = useState<ListState>({ expanded: false });
  const close = () => setOpen(false);
  if (!suggestions) return { close };

  const show = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) => {
    const words = cleanLine(currentTarget.value);
    // If the code cannot be fetched, the field still searches.
    if (!code) import('./SuggestionList').then(setCode, close);
    setTyped(words);
    setOpen(true);
    suggestions.onType(words);
  };

  const inputProps: ComponentProps<'input'> = {
    role: 'combobox',
    'aria-autocomplete': 'list',
    'aria-expanded': state.expanded,
    'aria-controls': state.expanded ? id : undefined,
    'aria-activedescendant': state.activeId,
    onFocus: show,
    onClick: show,
    onInput: show,
    onBlur: close,
    onKeyDown: (event) => control.current?.onKeyDown(event, () => show(event)),
  };
  const list = code && (
    <code.SuggestionList
      {...{ id, typed, open, suggestions, scope, onPick }}
      ref={control}
      onClose={close}
      onStateChange={setState}
    />
  );
  return { inputProps, list, close };
}
