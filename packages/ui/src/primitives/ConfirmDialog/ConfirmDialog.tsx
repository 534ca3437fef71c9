import type { Failure } from '@chophien/domain';
import type { ReactNode } from 'react';
import { Alert } from '../Alert/Alert';
import { Button } from '../Button/Button';
import { Dialog } from '../Dialog/Dialog';
import { Stack } from '../Stack/Stack';

export interface ConfirmDialogProps {
  /** The question, naming the action: "Xóa tin này?". */
  title: string;
  /** The action's own verb, never "OK" or "Đồng ý". */
  confirmLabel: string;
  /** The way out, for when "Hủy" could be taken for the action itself. */
  cancelLabel?: string;
  /** The action destroys something. */
  critical?: boolean;
  /** The action is under way. It cannot be sent again, and the dialog stays until it ends. */
  busy?: boolean;
  /** Why the last attempt failed. */
  failure?: Failure | null;
  /** Called when the user agrees. Unmount the dialog once the action has succeeded. */
  onConfirm: () => void;
  /** Called when the user backs out, in any way. */
  onClose: () => void;
  /** What will happen, and whether it can be undone. */
  children: ReactNode;
}

export function ConfirmDialog({ cancelLabel = 'Hủy', busy = false, ...props }: ConfirmDialogProps) {
  function close() {
    if (!busy) props.onClose();
  }

  return (
    <Dialog
      title={props.title}
      onClose={close}
      actions={
        <>
          <Button variant="outline" disabled={busy} onPress={close}>
            {cancelLabel}
          </Button>
          <Button
            variant={props.critical ? 'critical' : 'filled'}
            busy={busy}
            onPress={props.onConfirm}
          >
            {props.confirmLabel}
          </Button>
        </>
      }
    >
      <Stack gap={3}>
        <div>{props.children}</div>
        {props.failure && !busy && <Alert tone="critical">{props.failure.message}</Alert>}
      </Stack>
    </Dialog>
  );
}
