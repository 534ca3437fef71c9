import type { Failure } from '@chophien/domain';
import { type ReactNode, useId } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';

/** A screen's one open dialog. */
export interface Editing<Edit> {
  /** What the open dialog is about, or null. */
  edit: Edit | null;
  /** Whether its change is being saved. */
  busy: boolean;
  /** Why the last attempt failed. */
  failure: Failure | null;
  /** Called to open a dialog, or with null to close it. */
  onEdit: (edit: Edit | null) => void;
}

interface EditDialogProps {
  title: string;
  submitLabel: string;
  critical?: boolean;
  editing: Pick<Editing<never>, 'busy' | 'failure' | 'onEdit'>;
  onSubmit: () => void;
  children: ReactNode;
}

export function EditDialog({ editing: { busy, failure, onEdit }, ...props }: EditDialogProps) {
  const formId = useId();

  function close() {
    if (!busy) onEdit(null);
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
      <Form id={formId} failure={failure} onSubmit={props.onSubmit}>
        {props.children}
      </Form>
    </Dialog>
  );
}
