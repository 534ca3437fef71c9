import type { PaymentProvider, ReceiptProblem } from '@chophien/domain';
import type { DepositRow, ReportSource } from './tables';

/** A source's verified word that money has arrived. */
export interface Report {
  source: ReportSource;
  /** The source's name for this payment. A repeat has the same. */
  key: string;
  provider: PaymentProvider;
  amount: number;
  reference: string | null;
  content: string;
  /** The top-up that it names. */
  deposit?: DepositRow;
  /** Why it must not be credited without a person. */
  problem?: ReceiptProblem;
}
