import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import type { Outcome } from './inboxProps';

interface Confirmation {
  onConfirm: () => Outcome;
  onClose: () => void;
}

export function DeleteDialog({ count, onConfirm, onClose }: Confirmation & { count: number }) {
  const { attempt, ...state } = useAttempt(onClose);

  return (
    <ConfirmDialog
      {...state}
      title={count > 1 ? `Xóa ${count} cuộc trò chuyện?` : 'Xóa cuộc trò chuyện này?'}
      confirmLabel="Xóa trò chuyện"
      critical
      onConfirm={() => attempt(onConfirm)}
      onClose={onClose}
    >
      Bạn sẽ không xem lại được các tin nhắn cũ. Người kia vẫn giữ tin nhắn của họ và vẫn nhắn được
      cho bạn.
    </ConfirmDialog>
  );
}

export function BlockDialog(props: Confirmation & { isAnonymous: boolean }) {
  const { isAnonymous, onConfirm, onClose } = props;
  const { attempt, ...state } = useAttempt(onClose);

  return (
    <ConfirmDialog
      {...state}
      title="Chặn người này?"
      confirmLabel="Chặn"
      critical
      onConfirm={() => attempt(onConfirm)}
      onClose={onClose}
    >
      {isAnonymous
        ? 'Hai bên sẽ không nhắn được cho nhau về tin ẩn danh này.'
        : 'Hai bên sẽ không nhắn được cho nhau, trừ ở các tin đăng ẩn danh.'}{' '}
      Bạn có thể bỏ chặn bất cứ lúc nào.
    </ConfirmDialog>
  );
}
