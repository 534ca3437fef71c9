import type {
  BankAccount,
  Deposit,
  Failure,
  PaymentMethod,
  PaymentProvider,
  Remote,
  TransferOrder,
} from '@chophien/domain';

export interface DepositStatusScreenProps {
  /** The top-up as it stands now. */
  deposit: Remote<Deposit>;
  /** The ways in which an unpaid one can be paid. */
  methods: Remote<readonly PaymentMethod[]>;
  /** Shown while the top-up waits for a bank transfer. */
  transfer: Remote<TransferOrder>;
  /** The accounts that such a transfer may go to. */
  banks: readonly BankAccount[];
  /** What is under way. */
  busy: 'pay' | 'cancel' | null;
  /** Why paying or cancelling did not work. */
  failure: Failure | null;
  /** Pays this top-up, again or in another way. */
  onPay: (provider: PaymentProvider) => void;
  /** Stops waiting for it. */
  onCancel: () => void;
  /** Asks for the code of another account. */
  onBankChange: (id: number) => void;
}
