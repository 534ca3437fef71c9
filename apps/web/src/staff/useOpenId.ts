import { MAX_ID } from '@chophien/domain';
import { useSearchParams } from 'react-router-dom';

/** What `?id=` opens: one thing, something `new`, or nothing, which is the list. */
export function useOpenId(): number | 'new' | null {
  const text = useSearchParams()[0].get('id');
  const id = Number(text);
  if (text === 'new') return text;
  return Number.isInteger(id) && id >= 1 && id <= MAX_ID ? id : null;
}
