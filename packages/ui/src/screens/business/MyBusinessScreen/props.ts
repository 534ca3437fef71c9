import type { BusinessTeam, Failure, MyBusiness, Remote } from '@chophien/domain';
import type { BusinessFormActions } from '../parts/BusinessFields';

type Outcome = Promise<Failure | null>;

type BusinessTab = 'profile' | 'team';

/** A callback that answers a failure answers null when it worked. */
export interface MyBusinessScreenProps extends BusinessFormActions {
  /** The business that the user owns or has joined, if any. */
  mine: Remote<MyBusiness>;
  /** Its people and unused keys. */
  team: Remote<BusinessTeam>;
  /** What a company's owner is looking at. */
  tab: BusinessTab;
  /** Called to look at the other tab. */
  onTabChange: (tab: BusinessTab) => void;
  /** Joins with a key, as it was typed. */
  onJoin: (key: string) => Outcome;
  /** Makes a key and answers it. It rejects if that fails. */
  onCreateKey: () => Promise<string>;
  /** Cancels an unused key. */
  onRevokeKey: (id: number) => Outcome;
  /** Removes a colleague. */
  onRemove: (userId: number) => Outcome;
  /** Leaves the company that the user joined. */
  onLeave: () => Outcome;
  /** Deletes the user's own business. */
  onDelete: () => Outcome;
}
