import {
  type Choice,
  type Failure,
  MAX_REPORT_NOTE_LENGTH,
  REPORT_REASON,
  REPORT_REASONS,
  type Remote,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Form } from '../../../primitives/Form/Form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Skeleton } from '../../../primitives/Skeleton/Skeleton';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';

export interface ReportDialogProps {
  /** The reasons to choose from. */
  reasons: Remote<readonly Choice[]>;
  /** The report is on its way. */
  busy?: boolean;
  /** Why the last attempt failed. Its fields are `reason_id` and `note`. */
  failure?: Failure | null;
  /** Called with what was filled in, unchecked. */
  onSubmit: (report: { reason_id: number | null; note: string }) => void;
  /** Called when it is dismissed. */
  onClose: () => void;
}

function ReasonsSkeleton() {
  return (
    <Stack gap={5}>
      <VisuallyHidden role="status">Đang tải các lý do</VisuallyHidden>
      <Skeleton width="half" />
      {REPORT_REASONS.map(({ id }) => (
        <Skeleton key={id} width="long" />
      ))}
      <Skeleton shape="control" />
    </Stack>
  );
}

export function ReportDialog({ reasons, busy = false, failure, ...props }: ReportDialogProps) {
  const formId = useId();
  const [reasonId, setReasonId] = useState<number | null>(null);
  const [note, setNote] = useState('');

  const submit = reasons.status === 'ready' && (
    <Button type="submit" form={formId} busy={busy}>
      Gửi báo cáo
    </Button>
  );

  return (
    <BottomSheet title="Báo cáo tin đăng" onClose={props.onClose} actions={submit}>
      {reasons.status === 'loading' && <ReasonsSkeleton />}
      {reasons.status === 'error' && (
        <ErrorState
          level={3}
          title="Không tải được các lý do"
          failure={reasons.failure}
          onRetry={reasons.retry}
        />
      )}
      {reasons.status === 'ready' && (
        <Form
          id={formId}
          failure={failure}
          onSubmit={() => props.onSubmit({ reason_id: reasonId, note })}
        >
          <RadioGroup
            name="reason_id"
            label="Tin này có vấn đề gì?"
            choices={reasons.data}
            value={reasonId}
            onChange={setReasonId}
          />
          <TextArea
            name="note"
            label="Mô tả"
            hint="Người đăng sẽ không biết ai đã báo cáo."
            optional={reasonId !== REPORT_REASON.other}
            limit={MAX_REPORT_NOTE_LENGTH}
            value={note}
            onChange={setNote}
          />
        </Form>
      )}
    </BottomSheet>
  );
}
