import { dataOf, USER_TYPE } from '@chophien/domain';
import { useSession } from '../account/useSession';

/** Undefined until the account has loaded. */
export function useIsAgent(): boolean | undefined {
  const self = dataOf(useSession().self);
  return self ? self.user_type_id === USER_TYPE.agent : undefined;
}
