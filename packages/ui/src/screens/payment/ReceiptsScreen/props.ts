import type { Failure, Receipt, ReceiptStatus } from '@chophien/domain';
import type { PagedRows } from '../../staff/parts/PagedTable';

export interface Payer {
  user_id: number;
  full_name: string;
}

export interface ReceiptsScreenProps {
  /** One page of the payments with this status. */
  receipts: PagedRows<Receipt>;
  /** The open tab. */
  status: ReceiptStatus;
  /** Which page that is, from 1. */
  page: number;
  /** Called with the address of another tab. */
  onNavigate: (href: string) => void;
  /** Finds whose wallet a phone number means. */
  onFindPayer: (phone: string) => Promise<Payer | Failure>;
  /** Credits a payment to that user. */
  onAssign: (id: number, userId: number) => Promise<Failure | null>;
  /** Sets a payment aside, with the reason. */
  onDismiss: (id: number, note: string) => Promise<Failure | null>;
  /** Enters a transfer from the bank's statement. */
  onRecord: (transfer: {
    amount: number;
    reference: string;
    content: string;
  }) => Promise<Failure | null>;
}
