import {
  exportTransactions,
  getAccount,
  getTransaction,
  getTransactions,
  useAction,
  useCall,
} from '@chophien/api';
import {
  decodePage,
  idSchema,
  pageWindow,
  readTransactionFilter,
  transactionsUrl,
  validate,
} from '@chophien/domain';
import { TransactionsScreen } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { saveFile } from '../shell/saveFile';
import { useGoBack } from '../shell/useGoBack';
import { usePageMeta } from '../shell/usePageMeta';

export function Component() {
  usePageMeta({ title: 'Lịch sử giao dịch' });
  const { toasts } = useRuntime();
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const filter = readTransactionFilter(query);
  const page = decodePage(query);
  const id = validate(idSchema, Number(query.get('id')));
  const detail = useCall(getTransaction, id.ok ? { id: id.value } : null);
  const download = useAction(exportTransactions);

  async function exportCsv() {
    const { data, failure } = await download.run(filter);
    if (data) saveFile(data.file_name, data.csv, 'text/csv;charset=utf-8');
    else if (failure) toasts.show({ tone: 'critical', message: failure.message });
  }

  return (
    <TransactionsScreen
      wallet={useCall(getAccount, {})}
      transactions={useCall(getTransactions, { ...filter, ...pageWindow(page) })}
      filter={filter}
      page={page}
      detail={id.ok ? detail : undefined}
      exporting={download.busy}
      onFilterChange={(chosen) => void navigate(transactionsUrl(chosen))}
      onExport={() => void exportCsv()}
      onCloseDetail={useGoBack(transactionsUrl(filter, { page }))}
    />
  );
}
