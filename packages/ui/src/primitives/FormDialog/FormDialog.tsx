import type { Failure } from '@chophien/domain';
import { type ReactNode, useId } from 'react';
import { Button } from '../Button/Button';
import { Dialog } from '../Dialog/Dialog';
import { Form } from '../Form/Form';

export interface FormDialogProps {
  /** What the form is for. */
  title: string;
  /** The action's own verb, never "OK" or "Đồng ý". */
  submitLabel: string;
  /** The action destroys something. */
  critical?: boolean;
  /** The action is under way. The dialog stays until it ends, so that a failure is seen. */
  busy?: boolean;
  /** Why the last attempt failed. Each field shows the message under its `name`. */
  failure?: Failure | null;
  /** Called by the button, or by Enter. Unmount the dialog once the action has succeeded. */
  onSubmit: () => void;
  /** Called when the user backs out, in any way. */
  onClose: () => void;
  /** The fields, which are stacked. */
  children: ReactNode;
}

export function FormDialog({ busy = false, ...props }: FormDialogProps) {
  const formId = useId();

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
            Hủy
          </Button>
          <Button
            type="submit"
            form={formId}
            variant={props.critical ? 'critical' : 'filled'}
            busy={busy}
          >
            {props.submitLabel}
          </Button>
        </>
      }
    >
      <Form id={formId} failure={props.failure} onSubmit={props.onSubmit}>
        {props.children}
      </Form>
    </Dialog>
  );
}
