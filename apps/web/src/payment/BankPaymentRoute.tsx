import {
  getAccount,
  getPaymentMethods,
  settleBankPayments,
  useAction,
  useCall,
  useRefresh,
} from '@chophien/api';
import { dataOf, formatExactPrice, mapRemote } from '@chophien/domain';
import { BankPaymentScreen } from '@chophien/ui';
import { useEffect } from 'react';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useSite } from '../site/site';
import { usePaying } from './usePaying';

export function Component() {
  usePageMeta({ title: 'Thanh toán qua ngân hàng' });
  const { config } = useSite();
  const { toasts } = useRuntime();
  const refresh = useRefresh();
  const { busy, failure, start } = usePaying();
  const check = useAction(settleBankPayments);
  const balances = useCall(settleBankPayments, {});
  const main = dataOf(balances)?.main;

  useEffect(() => {
    if (main !== undefined) void refresh(getAccount, {});
  }, [main, refresh]);

  async function checkAgain() {
    const { data, failure: problem } = await check.run({});
    if (problem) toasts.show({ tone: 'critical', message: problem.message });
    if (!data) return;

    await refresh(settleBankPayments, {});
    const gain = data.main - (main ?? data.main);
    const message =
      gain > 0 ? `Ví vừa nhận thêm ${formatExactPrice(gain)}.` : 'Chưa có khoản nào mới vào ví.';
    toasts.show({ tone: gain > 0 ? 'positive' : 'info', message });
  }

  return (
    <BankPaymentScreen
      balances={balances}
      methods={mapRemote(useCall(getPaymentMethods, {}), ({ items }) => items)}
      menu={config.menu_mbpay}
      checking={check.busy}
      busy={busy !== null}
      failure={failure}
      onCheck={checkAgain}
      onDeposit={start}
    />
  );
}
