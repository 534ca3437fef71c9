import { staffRoleOf } from '@chophien/domain';
import { useSelector } from '@xstate/react';
import { useRuntime } from '../runtime/runtime';

/** Null for a guest and an ordinary user. It only picks what to show: the server checks each call. */
export function useStaffRole() {
  return useSelector(useRuntime().session.actor, ({ context }) =>
    staffRoleOf(context.account?.loginInfo.roles ?? []),
  );
}
