import { SAMPLE_COUPON, SAMPLE_PAYMENT_METHODS, sampleQuote } from '@chophien/domain/samples';
import { fn } from 'storybook/test';
import type { CheckoutView } from '../screens/checkout/CheckoutPanel/props';
import { ready } from './fixtures';

/** A quote that the wallet can pay, unless changed. */
export function checkoutView(changes: Partial<CheckoutView> = {}): CheckoutView {
  return {
    step: 'reviewing',
    quote: sampleQuote(),
    formerTotal: null,
    isOrdered: false,
    invoice: null,
    deposit: null,
    transfer: null,
    methods: ready(SAMPLE_PAYMENT_METHODS),
    provider: null,
    coupons: [{ ...SAMPLE_COUPON, discount: 26_880 }],
    failure: null,
    couponFailure: null,
    onCoupon: fn(),
    onPay: fn(),
    onRetry: fn(),
    onReopen: fn(),
    onChangeMethod: fn(),
    onCancel: fn(),
    onRestart: fn(),
    ...changes,
  };
}
