import type { Failure, UserNotification } from '@chophien/domain';
import { useState } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';

interface DeleteDialogProps {
  notification: UserNotification;
  onDelete: (id: number) => Promise<Failure | null>;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ notification, onDelete, onDeleted, onClose }: DeleteDialogProps) {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure | null>(null);

  async function confirm() {
    setBusy(true);
    const outcome = await onDelete(notification.id);
    setBusy(false);
    setFailure(outcome);
    if (!outcome) onDeleted();
  }

  return (
    <ConfirmDialog
      title="Xóa thông báo này?"
      confirmLabel="Xóa thông báo"
      cancelLabel="Giữ lại"
      critical
      busy={busy}
      failure={failure}
      onConfirm={confirm}
      onClose={onClose}
    >
      {`Bạn sẽ không xem lại được “${notification.title}”.`}
    </ConfirmDialog>
  );
}
