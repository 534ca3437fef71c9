import { type ListingReview, READY_REJECTIONS, REJECTION_REASON_LENGTH } from '@chophien/domain';
import { useState } from 'react';
import { Alert } from '../../../primitives/Alert/Alert';
import { FormDialog } from '../../../primitives/FormDialog/FormDialog';
import { type Attempt, useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { Keys } from './Keys';
import { useShortcuts } from './useShortcuts';

interface RejectDialogProps {
  review: ListingReview;
  onReject: (reason: string) => Attempt;
  onClose: () => void;
}

const CHOICES = READY_REJECTIONS.map(({ name, text }, index) => ({
  id: text,
  name: `${index + 1}. ${name}`,
}));

const KEYS = [
  [`1 - ${CHOICES.length}`, 'Chọn lý do'],
  ['Enter', 'Gửi'],
  ['Esc', 'Hủy'],
] as const;

export function RejectDialog({ review, onReject, onClose }: RejectDialogProps) {
  const isWaiting = review.status === 'waiting';
  const suggested = READY_REJECTIONS.find(({ flag }) =>
    review.flags.some(({ kind }) => kind === flag),
  );
  const [reason, setReason] = useState((isWaiting && suggested?.text) || '');
  const { busy, failure, attempt } = useAttempt(onClose);
  const submit = () => attempt(() => onReject(reason));

  const digits = CHOICES.map(({ id }, index) => [index + 1, () => setReason(id)]);
  useShortcuts({ ...Object.fromEntries(digits), enter: submit }, true);

  return (
    <FormDialog
      title={isWaiting ? 'Từ chối tin này?' : 'Gỡ tin này?'}
      submitLabel={isWaiting ? 'Từ chối tin' : 'Gỡ tin'}
      critical
      {...{ busy, failure, onClose }}
      onSubmit={submit}
    >
      {review.listing.services !== 0 && (
        <Alert tone="info">Tin đang dùng dịch vụ. Những ngày chưa dùng sẽ được hoàn lại.</Alert>
      )}
      <RadioGroup
        label="Lý do có sẵn"
        variant="pills"
        choices={CHOICES}
        value={CHOICES.find(({ id }) => id === reason)?.id ?? null}
        onChange={setReason}
      />
      <TextArea
        label="Lý do gửi người đăng"
        name="reason"
        limit={REJECTION_REASON_LENGTH}
        value={reason}
        onChange={setReason}
      />
      <Keys keys={KEYS} />
    </FormDialog>
  );
}
