import type { Basket, MenuItem } from '@chophien/domain';
import { CheckoutPanel, ErrorState, Skeleton } from '@chophien/ui';
import { useEffect, useEffectEvent } from 'react';
import { useSession } from '../account/useSession';
import { useCheckout } from './useCheckout';

interface CheckoutProps {
  /** A payment that is under way on this page is finished before another basket is taken. */
  order: { basket: Basket } | { invoice_id: number };
  /** Where to go once it is paid. */
  next?: MenuItem;
  onPaid?: () => void;
}

const contentOf = (basket?: Basket | null) =>
  JSON.stringify([basket?.classified_id, basket?.items]);

function Running({ userId, order, next, onPaid }: CheckoutProps & { userId: number }) {
  const basket = 'basket' in order ? order.basket : undefined;
  const invoiceId = 'invoice_id' in order ? order.invoice_id : undefined;
  const checkout = useCheckout({ userId, basket, invoiceId, onPaid });

  const isBehind = checkout.canChoose && contentOf(basket) !== contentOf(checkout.basket);
  const catchUp = useEffectEvent(() => checkout.choose(basket ?? null));
  useEffect(() => {
    if (isBehind) catchUp();
  }, [isBehind]);

  return <CheckoutPanel checkout={checkout.view} next={next} />;
}

/** The whole payment of a basket or an open invoice, for a logged-in user. */
export function Checkout(props: CheckoutProps) {
  const { self } = useSession();
  if (self.status === 'loading') return <Skeleton shape="control" />;
  if (self.status === 'error') return <ErrorState failure={self.failure} onRetry={self.retry} />;

  const key = 'invoice_id' in props.order ? props.order.invoice_id : 'basket';
  return <Running key={key} userId={self.data.id} {...props} />;
}
