import { CV_STATUS, SEEKER_LIMITS, type SeekerDraft } from '@chophien/domain';
import { useId } from 'react';
import { BottomSheet } from '../../../primitives/BottomSheet/BottomSheet';
import { Button } from '../../../primitives/Button/Button';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Form } from '../../../primitives/Form/Form';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { ProfileSummary } from '../ProfileSummary/ProfileSummary';
import { StepButtons } from '../steps/StepButtons';
import { StepFields } from '../steps/StepFields';
import { useSteps } from '../steps/useSteps';
import { DialogStepHeading } from './DialogStepHeading';
import type { ApplicationForm, ApplyDialogProps } from './props';

const SOURCES = [
  { id: CV_STATUS.saved, name: 'Hồ sơ đã lưu' },
  { id: CV_STATUS.fresh, name: 'Điền hồ sơ mới' },
];

export function ApplicationSheet(props: ApplyDialogProps & ApplicationForm) {
  const { draft, saved, options, suggestions, onChange, onApply } = props;
  const { profile, ...application } = draft;
  const formId = useId();
  const fields = {
    draft: profile,
    onChange: (changes: Partial<SeekerDraft>) =>
      onChange({ ...draft, profile: { ...profile, ...changes } }),
  };
  const steps = useSteps(fields, (fresh) =>
    onApply({ ...application, cv_status: CV_STATUS.fresh, profile: fresh }),
  );
  const sending = useAttempt();
  const chosen = draft.cv_status === CV_STATUS.saved ? saved : null;
  const isFirst = chosen || !steps.back;

  return (
    <BottomSheet
      title="Ứng tuyển"
      onClose={() => !steps.busy && !sending.busy && props.onClose()}
      actions={
        chosen ? (
          <Button type="submit" form={formId} busy={sending.busy}>
            Gửi hồ sơ
          </Button>
        ) : (
          <StepButtons key={profile.step} steps={steps} form={formId} lastLabel="Gửi hồ sơ" />
        )
      }
    >
      <Form
        id={formId}
        failure={chosen ? sending.failure : steps.failure}
        onSubmit={chosen ? () => sending.attempt(() => onApply(application)) : steps.submit}
      >
        {isFirst && <Text weight="strong">{props.jobTitle}</Text>}
        {isFirst && saved && (
          <RadioGroup
            label="Hồ sơ gửi đi"
            variant="pills"
            choices={SOURCES}
            value={draft.cv_status}
            onChange={(cv_status) => onChange({ ...draft, cv_status })}
          />
        )}
        {chosen ? (
          <ProfileSummary profile={chosen} />
        ) : (
          <>
            <DialogStepHeading step={profile.step} />
            <StepFields {...fields} {...{ options, suggestions }} />
          </>
        )}
        {(chosen || steps.isLast) && (
          <TextArea
            label="Lời nhắn cho nhà tuyển dụng"
            name="note"
            optional
            hint="Nhà tuyển dụng sẽ nhận lời nhắn cùng hồ sơ, gồm cả tên và số điện thoại của bạn."
            limit={SEEKER_LIMITS.note}
            value={draft.note}
            onChange={(note) => onChange({ ...draft, note })}
          />
        )}
        {!chosen && steps.isLast && (
          <Checkbox
            label={saved ? 'Thay hồ sơ đã lưu bằng hồ sơ này' : 'Lưu hồ sơ này cho lần sau'}
            checked={draft.save_profile}
            onChange={(save_profile) => onChange({ ...draft, save_profile })}
          />
        )}
      </Form>
    </BottomSheet>
  );
}
