import { type Failure, LOYALTY_REVIEW_TYPES, type LoyaltyReview } from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Text } from '../../../primitives/Text/Text';

interface ReviewDialogProps {
  review: LoyaltyReview;
  onSave: (typeId: number) => Promise<Failure | null>;
  onClose: () => void;
}

export function ReviewDialog({ review, onSave, onClose }: ReviewDialogProps) {
  const formId = useId();
  const [typeId, setTypeId] = useState<number>(review.review_type_id ?? LOYALTY_REVIEW_TYPES[0].id);
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <Dialog
      title="Xét thưởng"
      onClose={onClose}
      actions={
        <Button type="submit" form={formId} busy={busy}>
          Lưu kết quả
        </Button>
      }
    >
      <Form id={formId} failure={failure} onSubmit={() => void attempt(() => onSave(typeId))}>
        <Text weight="strong">{review.title}</Text>
        <RadioGroup<number>
          label="Kết quả"
          name="review_type_id"
          hint="Trừ kết quả đầu tiên, người đăng sẽ không nhận được những ngày thưởng còn lại và được báo lý do."
          choices={LOYALTY_REVIEW_TYPES}
          value={typeId}
          onChange={setTypeId}
        />
      </Form>
    </Dialog>
  );
}
