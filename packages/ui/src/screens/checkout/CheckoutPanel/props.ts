import type {
  CheckoutStep,
  Deposit,
  Failure,
  FittingCoupon,
  Invoice,
  MenuItem,
  PaymentMethod,
  PaymentProvider,
  Quote,
  Remote,
  TransferOrder,
} from '@chophien/domain';

export interface CheckoutView {
  /** The state that the checkout machine is in. */
  step: CheckoutStep;
  /** The price and the wallet. While another is asked for, the last one. */
  quote: Quote | null;
  /** The total that was agreed to before the price changed. */
  formerTotal: number | null;
  /** Whether there is an invoice already, so that neither choice nor coupon can change. */
  isOrdered: boolean;
  /** The invoice, once it has been loaded. */
  invoice: Invoice | null;
  /** The top-up that is being made for it. */
  deposit: Deposit | null;
  /** Where to send the money, when that is by bank transfer. */
  transfer: TransferOrder | null;
  /** The ways to top up. Needed only when the wallet is short. */
  methods: Remote<readonly PaymentMethod[]>;
  /** The way that was picked last. */
  provider: PaymentProvider | null;
  /** The buyer's coupons that fit. */
  coupons: readonly FittingCoupon[];
  /** Why the last step did not work. */
  failure: Failure | null;
  /** Why the coupon was taken off. */
  couponFailure: Failure | null;
  /** Applies a code, or with null takes the coupon off. */
  onCoupon: (code: string | null) => void;
  /** Agrees to the quote, with the way to top up if the wallet is short. */
  onPay: (provider: PaymentProvider | null) => void;
  /** Tries the last step again, or asks again how the top-up stands. */
  onRetry: () => void;
  /** Goes to the provider's page once more. */
  onReopen: () => void;
  /** Returns from waiting to the ways to top up. */
  onChangeMethod: () => void;
  /** Calls the payment off. */
  onCancel: () => void;
  /** Starts another purchase. Absent where there is only one invoice to pay. */
  onRestart?: () => void;
}

export interface CheckoutPanelProps {
  /** How the checkout stands, and what the buyer can do. */
  checkout: CheckoutView;
  /** Where to go once it is paid. */
  next?: MenuItem;
  /** Pins the pay button to the bottom of a phone's window. Not inside a dialog. */
  pinned?: boolean;
}
