import {
  assignReceipt,
  dismissReceipt,
  findPayer,
  getReceipts,
  recordReceipt,
  useCall,
  useClient,
  useRefresh,
} from '@chophien/api';
import { decodePage, pageWindow, receiptStatusSchema, toFailure } from '@chophien/domain';
import { ReceiptsScreen, type ReceiptsScreenProps } from '@chophien/ui';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useRuntime } from '../runtime/runtime';
import { usePageMeta } from '../shell/usePageMeta';
import { useChange } from '../staff/useChange';

function wordsFor({ status, repeated }: { status: string; repeated: boolean }): string {
  if (repeated) return 'Khoản này đã có từ trước, nên không ghi thêm.';
  return status === 'credited'
    ? 'Khoản này khớp một lệnh nạp và đã vào ví.'
    : 'Đã ghi khoản này vào mục “Chưa khớp”.';
}

export function Component() {
  usePageMeta({ title: 'Đối soát chuyển khoản' });
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const client = useClient();
  const refresh = useRefresh();
  const { toasts } = useRuntime();

  const status = receiptStatusSchema.safeParse(query.get('status')).data ?? 'unmatched';
  const page = decodePage(query);
  const input = { status, ...pageWindow(page) };
  const reload = () => refresh(getReceipts, input);
  const change = useChange(reload);

  const record: ReceiptsScreenProps['onRecord'] = (transfer) =>
    client.load(recordReceipt, transfer).then(async (outcome) => {
      await reload();
      toasts.show({ tone: 'positive', message: wordsFor(outcome) });
      return null;
    }, toFailure);

  return (
    <ReceiptsScreen
      receipts={useCall(getReceipts, input)}
      status={status}
      page={page}
      onNavigate={(href) => void navigate(href, { replace: true })}
      onFindPayer={(phone) => client.load(findPayer, { phone }).catch(toFailure)}
      onAssign={(id, user_id) =>
        change(client.load(assignReceipt, { id, user_id }), 'Đã cộng tiền vào ví.')
      }
      onDismiss={(id, note) =>
        change(client.load(dismissReceipt, { id, note }), 'Đã bỏ qua khoản này.')
      }
      onRecord={record}
    />
  );
}
