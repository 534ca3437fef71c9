import type {
  Agency,
  AgencyForm,
  ListingSummary,
  OwnAgency,
  ParentAgent,
  Remote,
} from '@chophien/domain';
import type { ReactNode } from 'react';
import type { Attempt } from '../../../primitives/FormDialog/useAttempt';

export interface AgentStanding {
  /** The user's own request, or the agency that it became. */
  agency: Agency | null;
  /** The agent whose member the user is. */
  parent: ParentAgent | null;
  /** How many invitations wait for the user's answer. */
  invitations: number;
}

export interface AgentScreenProps {
  /** Where the user stands. */
  standing: Remote<AgentStanding>;
  /** An agent's counts, once they have loaded. */
  counts?: Pick<OwnAgency, 'member_count' | 'pending_invites'>;
  /** The newest listings on the public page of the user's agency, or of its parent's. */
  listings?: readonly ListingSummary[];
  /** The charts, which only an agent is shown. */
  statistics?: ReactNode;
  /** Called to ask staff for the upgrade. Like the others, it answers why that failed. */
  onAsk: (form: AgencyForm) => Attempt;
  /** Called to take the request back. */
  onWithdraw: () => Attempt;
  /** Called once the terms are agreed to. */
  onAccept: () => Attempt;
  /** Called to stop being an agent. */
  onGoBack: () => Attempt;
  /** Called to leave the parent. */
  onUnlink: () => Attempt;
}
