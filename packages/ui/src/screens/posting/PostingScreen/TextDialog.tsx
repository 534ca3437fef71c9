import { toFailure } from '@chophien/domain';
import { type ReactNode, useId, useState } from 'react';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';

interface TextDialogProps {
  title: string;
  action: string;
  /** It closes when this resolves, and shows the failure when it rejects. */
  onSubmit: (text: string) => Promise<void>;
  onClose: () => void;
  field: (props: { value: string; onChange: (text: string) => void }) => ReactNode;
}

/** Asks for one text. */
export function TextDialog({ title, action, onSubmit, onClose, field }: TextDialogProps) {
  const formId = useId();
  const [value, onChange] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);
  const submit = () => attempt(() => onSubmit(value).then(() => null, toFailure));

  return (
    <BottomSheet
      title={title}
      onClose={onClose}
      actions={
        <>
          <Button variant="outline" onPress={onClose}>
            Hủy
          </Button>
          <Button type="submit" form={formId} busy={busy}>
            {action}
          </Button>
        </>
      }
    >
      <Form id={formId} failure={failure} onSubmit={submit}>
        {field({ value, onChange })}
      </Form>
    </BottomSheet>
  );
}
