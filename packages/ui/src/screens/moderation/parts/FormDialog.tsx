import type { Failure } from '@chophien/domain';
import { type ReactNode, useId } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  critical?: boolean;
  busy?: boolean;
  failure: Failure | null;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function FormDialog({
  title,
  critical,
  busy,
  failure,
  onSubmit,
  onClose,
  ...props
}: FormDialogProps) {
  const formId = useId();
  const actions = (
    <>
      <Button variant="outline" onPress={onClose}>
        Hủy
      </Button>
      <Button type="submit" form={formId} variant={critical ? 'critical' : 'filled'} busy={busy}>
        {props.submitLabel}
      </Button>
    </>
  );

  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <Form id={formId} failure={failure} onSubmit={onSubmit}>
        {props.children}
      </Form>
    </Dialog>
  );
}
