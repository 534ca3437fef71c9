import { getCompactMembers, useCall } from '@chophien/api';
import { type CompactMember, dataOf } from '@chophien/domain';
import { useIsAgent } from './useIsAgent';

/** Those whom the user can act for: nobody, unless an agent. Undefined until that is known. */
export function useMembers(): readonly CompactMember[] | undefined {
  const isAgent = useIsAgent();
  const members = useCall(getCompactMembers, isAgent ? {} : null);
  return isAgent === false ? [] : dataOf(members)?.items;
}
