import type { Call } from './call';
import * as declarations from './calls';

export type Calls = typeof declarations;
export type CallName = keyof Calls;

/** Every call by name. A page imports single calls instead, to keep its bundle small. */
export const calls: Calls = declarations satisfies Record<string, Call>;

export const callNames = Object.keys(calls).filter((name): name is CallName => name in calls);
