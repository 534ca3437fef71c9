import type { Failure, UserNotification } from '@chophien/domain';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';

interface DeleteDialogProps {
  notification: UserNotification;
  onDelete: (id: number) => Promise<Failure | null>;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ notification, onDelete, onDeleted, onClose }: DeleteDialogProps) {
  const { busy, failure, attempt } = useAttempt(onDeleted);

  return (
    <ConfirmDialog
      title="Xóa thông báo này?"
      confirmLabel="Xóa thông báo"
      cancelLabel="Giữ lại"
      critical
      busy={busy}
      failure={failure}
      onConfirm={() => void attempt(() => onDelete(notification.id))}
      onClose={onClose}
    >
      {`Bạn sẽ không xem lại được “${notification.title}”.`}
    </ConfirmDialog>
  );
}
