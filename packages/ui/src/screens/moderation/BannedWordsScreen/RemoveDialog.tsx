import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';

interface RemoveDialogProps {
  term: string;
  onRemove: (term: string) => Attempt;
  onClose: () => void;
}

export function RemoveDialog({ term, onRemove, onClose }: RemoveDialogProps) {
  const { attempt, ...progress } = useAttempt(onClose);
  return (
    <ConfirmDialog
      title="Xóa từ cấm này?"
      confirmLabel="Xóa từ"
      cancelLabel="Giữ lại"
      critical
      {...progress}
      onConfirm={() => attempt(() => onRemove(term))}
      onClose={onClose}
    >
      {`Tin có “${term}” sẽ được đăng ngay, không cần chờ duyệt.`}
    </ConfirmDialog>
  );
}
