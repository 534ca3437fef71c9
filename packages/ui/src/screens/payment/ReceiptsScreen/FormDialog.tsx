import type { Failure } from '@chophien/domain';
import { type ReactNode, useId } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  busy: boolean;
  failure: Failure | null;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({ title, submitLabel, busy, onClose, ...form }: FormDialogProps) {
  const formId = useId();
  const actions = (
    <>
      <Button variant="outline" onPress={onClose}>
        Hủy
      </Button>
      <Button type="submit" form={formId} busy={busy}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id={formId} {...form} />
    </Dialog>
  );
}
