import { useEffect } from 'react';

const TYPED_IN = 'textarea, select, [contenteditable], input:not([type=radio], [type=checkbox])';
const TAKES_ENTER = 'a, button';

function isMeantElsewhere(event: KeyboardEvent, inDialog: boolean): boolean {
  const { target, key, ctrlKey, metaKey, altKey, isComposing, repeat } = event;
  // A held key would decide one listing after another.
  if (ctrlKey || metaKey || altKey || isComposing || repeat) return true;
  if (!inDialog && document.querySelector('dialog[open], [role=dialog], [role=menu]')) return true;
  if (!(target instanceof Element)) return false;
  return target.matches(TYPED_IN) || (key === 'Enter' && target.matches(TAKES_ENTER));
}

/** Single keys, in lower case, that act from anywhere but a text field or another part's dialog. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>, inDialog = false) {
  useEffect(() => {
    function act(event: KeyboardEvent) {
      const action = actions[event.key.toLowerCase()];
      if (!action || isMeantElsewhere(event, inDialog)) return;
      event.preventDefault();
      action();
    }
    window.addEventListener('keydown', act, true);
    return () => window.removeEventListener('keydown', act, true);
  });
}
