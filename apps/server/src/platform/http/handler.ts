import type { Call, CallName, Calls, OutputOf, ParsedInputOf } from '@chophien/api/contract';
import type { Role, Self } from '@chophien/domain';
import type { Context } from '../context';

/** Whom a valid token belongs to. */
export interface Caller extends Self {
  session_id: number;
  role: Role;
}

export interface RequestContext<User extends Caller | null = Caller | null> extends Context {
  user: User;
  /** The client's address, for rate limits. */
  address: string;
  userAgent?: string;
}

type Handler<C extends Call> = (
  input: ParsedInputOf<C>,
  context: RequestContext<C['access'] extends 'anyone' ? Caller | null : Caller>,
) => OutputOf<C> | Promise<OutputOf<C>>;

/** One handler for each call of the contract. A module's share `satisfies Partial<Handlers>`. */
export type Handlers = { [Name in CallName]: Handler<Calls[Name]> };
