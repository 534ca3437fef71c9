import type { Access } from '@chophien/api/contract';
import { USER_TYPE } from '@chophien/domain';
import type { Caller } from './handler';

const RULES: Record<Access, (caller: Caller) => boolean> = {
  anyone: () => true,
  user: () => true,
  agent: ({ user_type_id }) => user_type_id === USER_TYPE.agent,
  staff: ({ role }) => role !== 'user',
  administrator: ({ role }) => role === 'administrator',
};

/** Whether a logged-in user is among those whom a call declares. */
export function admits(access: Access, caller: Caller): boolean {
  return RULES[access](caller);
}
