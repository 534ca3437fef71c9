import { getAccount, getDeposits, getPaymentMethods, useCall } from '@chophien/api';
import { dataOf, decodePage, idSchema, mapRemote, pageWindow } from '@chophien/domain';
import { DepositScreen } from '@chophien/ui';
import { useSearchParams } from 'react-router-dom';
import { usePageMeta } from '../shell/usePageMeta';
import { DepositStatus } from './DepositStatus';
import { usePaying } from './usePaying';

function NewDeposit({ page }: { page: number }) {
  const { busy, failure, start } = usePaying();
  return (
    <DepositScreen
      methods={mapRemote(useCall(getPaymentMethods, {}), ({ items }) => items)}
      balance={dataOf(useCall(getAccount, {}))?.main_balance}
      history={useCall(getDeposits, pageWindow(page))}
      page={page}
      busy={busy !== null}
      failure={failure}
      onDeposit={start}
    />
  );
}

export function Component() {
  usePageMeta({ title: 'Nạp tiền' });
  const [query] = useSearchParams();
  // A return from a gateway names the top-up as `deposit`.
  const id = idSchema.safeParse(Number(query.get('deposit') ?? query.get('id'))).data;
  return id ? <DepositStatus key={id} id={id} /> : <NewDeposit page={decodePage(query)} />;
}
