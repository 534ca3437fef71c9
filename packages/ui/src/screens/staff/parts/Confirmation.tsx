import type { Failure } from '@chophien/domain';
import {
  ConfirmDialog,
  type ConfirmDialogProps,
} from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';

interface ConfirmationProps extends Omit<ConfirmDialogProps, 'onConfirm' | 'busy' | 'failure'> {
  onConfirm: () => Promise<Failure | null>;
}

export function Confirmation({ onConfirm, ...dialog }: ConfirmationProps) {
  const { attempt, ...progress } = useAttempt(dialog.onClose);
  return <ConfirmDialog {...dialog} {...progress} onConfirm={() => void attempt(onConfirm)} />;
}
