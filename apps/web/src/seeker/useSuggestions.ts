import { suggestSeekerDescriptions, useAction } from '@chophien/api';
import type { SeekerWishes } from '@chophien/domain';
import type { SeekerSuggestions } from '@chophien/ui';
import { useRef } from 'react';

export function useSuggestions(): SeekerSuggestions {
  const { run, busy, data, failure } = useAction(suggestSeekerDescriptions);
  const last = useRef<SeekerWishes>(null);

  function onAsk(wishes: SeekerWishes) {
    last.current = wishes;
    void run(wishes);
  }
  const retry = () => last.current && onAsk(last.current);

  if (busy) return { onAsk, result: { status: 'loading' } };
  if (failure) return { onAsk, result: { status: 'error', failure, retry } };
  return { onAsk, result: data ? { status: 'ready', data } : undefined };
}
