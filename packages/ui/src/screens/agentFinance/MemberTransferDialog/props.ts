import type { Failure, MemberTransfer, Remote } from '@chophien/domain';

export interface TransferParties {
  /** The agent's main balance. */
  balance: number;
  /** Every member who can receive money. */
  members: readonly { id: number; name: string }[];
}

export interface MemberTransferDialogProps {
  /** The balance and the members. What was typed stays when they change. */
  parties: Remote<TransferParties>;
  /** Sends the transfer, and answers why it failed, or null. */
  onTransfer: (transfer: Omit<MemberTransfer, 'request_id'>) => Promise<Failure | null>;
  /** Called on backing out, and after a transfer. */
  onClose: () => void;
}
