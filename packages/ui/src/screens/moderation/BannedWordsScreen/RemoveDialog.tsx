import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { type Attempt, useAttempt } from '../parts/useAttempt';

interface RemoveDialogProps {
  term: string;
  onRemove: (term: string) => Attempt;
  onClose: () => void;
}

export function RemoveDialog({ term, onRemove, onClose }: RemoveDialogProps) {
  const { run, ...attempt } = useAttempt(onClose);
  return (
    <ConfirmDialog
      title="Xóa từ cấm này?"
      confirmLabel="Xóa từ"
      cancelLabel="Giữ lại"
      critical
      {...attempt}
      onConfirm={() => run(() => onRemove(term))}
      onClose={onClose}
    >
      {`Tin có “${term}” sẽ được đăng ngay, không cần chờ duyệt.`}
    </ConfirmDialog>
  );
}
