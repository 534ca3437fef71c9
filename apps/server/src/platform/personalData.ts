import type { Context } from './context';

/** What a module keeps about a person. */
export interface PersonalData {
  /** Plain JSON for their download. It holds no secret, and no contact that was not shown to them. */
  export(context: Context, userId: number): Promise<unknown>;
  /** Runs in the transaction that deletes the account. The user's row stays, without the person. */
  erase(context: Context, userId: number): Promise<void>;
}
