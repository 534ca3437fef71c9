import type { ReactNode } from 'react';
import { ConfirmDialog } from '../../../primitives/ConfirmDialog/ConfirmDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';

interface AskProps {
  title: string;
  confirmLabel: string;
  critical?: boolean;
  onConfirm: () => Attempt;
  onClose: () => void;
  children: ReactNode;
}

/** Asks first, and stays open with the cause if the action fails. */
export function Ask({ onConfirm, ...props }: AskProps) {
  const { busy, failure, attempt } = useAttempt(props.onClose);
  return (
    <ConfirmDialog
      {...props}
      busy={busy}
      failure={failure}
      onConfirm={() => void attempt(onConfirm)}
    />
  );
}
