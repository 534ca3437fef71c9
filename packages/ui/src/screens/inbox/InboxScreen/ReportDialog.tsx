import {
  CONVERSATION_REPORT_NOTE_LENGTH,
  CONVERSATION_REPORT_REASONS,
  type ConversationReport,
  type ConversationReportReason,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import type { Outcome } from './inboxProps';

interface ReportDialogProps {
  onSubmit: (report: Partial<ConversationReport>) => Outcome;
  onClose: () => void;
}

export function ReportDialog({ onSubmit, onClose }: ReportDialogProps) {
  const formId = useId();
  const [reason, setReason] = useState<ConversationReportReason>();
  const [note, setNote] = useState('');
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <Dialog
      title="Báo cáo cuộc trò chuyện"
      onClose={onClose}
      actions={
        <Button type="submit" form={formId} busy={busy}>
          Gửi báo cáo
        </Button>
      }
    >
      <Form
        id={formId}
        failure={failure}
        onSubmit={() => attempt(() => onSubmit({ reason, note }))}
      >
        <RadioGroup
          label="Lý do"
          name="reason"
          choices={CONVERSATION_REPORT_REASONS}
          value={reason ?? null}
          onChange={setReason}
        />
        <TextArea
          label="Mô tả"
          name="note"
          optional
          hint="Các tin nhắn gần đây được gửi kèm báo cáo. Người kia không biết bạn đã báo cáo."
          limit={CONVERSATION_REPORT_NOTE_LENGTH}
          value={note}
          onChange={setNote}
        />
      </Form>
    </Dialog>
  );
}
