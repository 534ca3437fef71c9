import { PATH } from '@chophien/domain';
import { useRuntime } from '../runtime/runtime';

/** Gives the action that leaves this account in every tab, keeps its token, and opens the login page. */
export function useSwitchAccount(): () => void {
  const { session } = useRuntime();
  return () => session.leave('switched', PATH.login);
}
