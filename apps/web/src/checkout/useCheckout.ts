import {
  getAccount,
  getFittingCoupons,
  getPaymentMethods,
  useCall,
  useRefresh,
} from '@chophien/api';
import {
  type Basket,
  CHECKOUT_PARAMETER,
  checkoutStepOf,
  checkoutToStore,
  dataOf,
  idSchema,
  mapRemote,
  type Quote,
} from '@chophien/domain';
import type { CheckoutView } from '@chophien/ui';
import { useActor } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { v4 as uuid } from 'uuid';
import { useRuntime } from '../runtime/runtime';
import { checkoutStore } from './checkoutStore';
import { createCheckout } from './createCheckout';

interface CheckoutOptions {
  userId: number;
  /** What is chosen at first. */
  basket?: Basket;
  invoiceId?: number;
  onPaid?: () => void;
}

function useFittingCoupons(quote: Quote | null) {
  const lines = quote?.lines.map(({ service_id, plan_id, total, coupon_discount }) => ({
    service_id: plan_id === null ? service_id : null,
    amount: total + coupon_discount,
  }));
  return dataOf(useCall(getFittingCoupons, lines ? { lines } : null))?.items ?? [];
}

/** Runs the checkout machine for this page, and carries on with what an earlier visit began. */
export function useCheckout({ userId, basket, invoiceId, onPaid }: CheckoutOptions) {
  const { client, host, storage } = useRuntime();
  const { pathname } = useLocation();
  const [query, setQuery] = useSearchParams();
  const refresh = useRefresh();

  const returnedFrom = idSchema.safeParse(Number(query.get(CHECKOUT_PARAMETER.deposit))).data;
  const plainQuery = new URLSearchParams(query);
  plainQuery.delete(CHECKOUT_PARAMETER.deposit);
  const returnPath = plainQuery.size > 0 ? `${pathname}?${plainQuery}` : pathname;

  const [store] = useState(() =>
    checkoutStore(storage, userId, invoiceId ? `invoice-${invoiceId}` : pathname),
  );
  const [snapshot, send, actor] = useActor(createCheckout(client, host, returnPath), {
    ...host.actorOptions,
    input: {
      basket,
      invoiceId,
      depositId: returnedFrom,
      stored: store.found,
      newId: uuid,
      now: host.now,
    },
  });

  useEffect(() => {
    store.write(checkoutToStore(actor.getSnapshot().context));
    return actor.subscribe(({ context }) => store.write(checkoutToStore(context))).unsubscribe;
  }, [actor, store]);

  const { context } = snapshot;
  const step = checkoutStepOf(snapshot);
  const isOrdered = context.invoiceId !== null;

  // Left in the address, a top-up that is over would take the place of the next one on a reload.
  const isAddressStale = returnedFrom !== undefined && returnedFrom !== context.depositId;
  const tidyAddress = useEffectEvent(() => setQuery(plainQuery, { replace: true }));
  useEffect(() => {
    if (isAddressStale) tidyAddress();
  }, [isAddressStale]);

  const tellOfMoney = useEffectEvent(() => {
    void refresh(getAccount, {});
    if (step === 'paid') onPaid?.();
  });
  useEffect(() => {
    if (step === 'paid' || step === 'finishing') tellOfMoney();
  }, [step]);

  const { quote, formerTotal, invoice, deposit, transfer, provider, failure, couponFailure } =
    context;
  const methods = useCall(getPaymentMethods, quote && quote.shortfall > 0 ? {} : null);
  const view: CheckoutView = {
    step,
    isOrdered,
    quote,
    formerTotal,
    invoice,
    deposit,
    transfer,
    provider,
    failure,
    couponFailure,
    methods: mapRemote(methods, ({ items }) => items),
    coupons: useFittingCoupons(isOrdered ? null : quote),
    onCoupon: (code) => send({ type: 'applyCoupon', code }),
    onPay: (picked) => send({ type: 'pay', provider: picked }),
    onRetry: () => send({ type: 'retry' }),
    onReopen: () => send({ type: 'reopen' }),
    onChangeMethod: () => send({ type: 'changeMethod' }),
    onCancel: () => send({ type: 'cancel' }),
    onRestart: invoiceId ? undefined : () => send({ type: 'restart' }),
  };

  return {
    view,
    basket: context.basket,
    canChoose: snapshot.can({ type: 'choose', basket: null }),
    choose: (chosen: Basket | null) => send({ type: 'choose', basket: chosen }),
  };
}
