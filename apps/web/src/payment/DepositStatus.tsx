import { createTransferQr, getBanks, getPaymentMethods, useCall } from '@chophien/api';
import { dataOf, mapRemote } from '@chophien/domain';
import { DepositStatusScreen } from '@chophien/ui';
import { useState } from 'react';
import { usePaying } from './usePaying';
import { useWatchedDeposit } from './useWatchedDeposit';

export function DepositStatus({ id }: { id: number }) {
  const deposit = useWatchedDeposit(id);
  const { busy, failure, pay, cancel } = usePaying();
  const [bank_id, setBankId] = useState<number>();
  const { status, provider } = dataOf(deposit) ?? {};
  const awaitsTransfer = status === 'pending' && provider === 'vietqr';

  return (
    <DepositStatusScreen
      deposit={deposit}
      methods={mapRemote(useCall(getPaymentMethods, {}), ({ items }) => items)}
      transfer={useCall(createTransferQr, awaitsTransfer ? { id, bank_id } : null)}
      banks={dataOf(useCall(getBanks, awaitsTransfer ? {} : null))?.items ?? []}
      busy={busy}
      failure={failure}
      onPay={(picked) => void pay(id, picked)}
      onCancel={() => void cancel(id)}
      onBankChange={setBankId}
    />
  );
}
