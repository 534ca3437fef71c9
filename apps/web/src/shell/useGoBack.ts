import { PATH } from '@chophien/domain';
import { useNavigate } from 'react-router-dom';

/** Goes back, or to `fallback` when this page was the first one opened on the site. */
export function useGoBack(fallback: string = PATH.home) {
  const navigate = useNavigate();
  // The router numbers its history entries from 0, and replacing an entry keeps its number.
  return () => void (history.state?.idx > 0 ? navigate(-1) : navigate(fallback));
}
