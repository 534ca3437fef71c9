import {
  cancelDeposit,
  createDeposit,
  createTransferQr,
  getDeposit,
  useClient,
  useRefresh,
} from '@chophien/api';
import { type Failure, PATH, type PaymentProvider, toFailure } from '@chophien/domain';
import { useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { useRequestIds } from '../runtime/useRequestIds';
import { CHECKOUT_CALL } from './paymentCalls';

type Step = 'pay' | 'cancel';

/** What a payer sets off. One thing runs at a time. */
export function usePaying() {
  const client = useClient();
  const refresh = useRefresh();
  const navigate = useNavigate();
  const { host } = useRuntime();
  const [busy, setBusy] = useState<Step | null>(null);
  const [failure, setFailure] = useState<Failure | null>(null);
  const isRunning = useRef(false);
  const requestIds = useRequestIds();

  async function run(step: Step, work: () => Promise<unknown>) {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(step);
    setFailure(null);
    setFailure(await work().then(() => null, toFailure));
    setBusy(null);
    isRunning.current = false;
  }

  /** Answers the gateway's page; a transfer has none. */
  async function checkOut(id: number, provider: PaymentProvider) {
    if (provider !== 'vietqr') return (await client.load(CHECKOUT_CALL[provider], { id })).pay_url;
    await client.load(createTransferQr, { id });
    return undefined;
  }

  const start = (amount: number, provider: PaymentProvider) =>
    run('pay', async () => {
      // Trying again after a failure goes on with the same top-up.
      const request_id = requestIds.of(amount);
      const { id } = await client.load(createDeposit, { amount, request_id });
      const payUrl = await checkOut(id, provider);
      // So that Back from the gateway shows this top-up, and not the form for another.
      await navigate(`${PATH.deposit}?id=${id}`);
      if (payUrl) host.visit(payUrl);
    });

  const pay = (id: number, provider: PaymentProvider) =>
    run('pay', async () => {
      const payUrl = await checkOut(id, provider).finally(() => refresh(getDeposit, { id }));
      if (payUrl) host.visit(payUrl);
    });

  const cancel = (id: number) =>
    run('cancel', () => client.load(cancelDeposit, { id }).then(() => refresh(getDeposit, { id })));

  return { busy, failure, start, pay, cancel };
}
