import { SEEKER_LIMITS } from '@chophien/domain';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import type { StepProps } from './props';

export function BackgroundStep({ draft, options: { choices }, onChange }: StepProps) {
  return (
    <>
      <RadioGroup
        label="Số năm kinh nghiệm"
        name="experience"
        variant="pills"
        choices={choices.experience}
        value={draft.experience}
        onChange={(experience) => onChange({ experience })}
      />
      <RadioGroup
        label="Học vấn"
        name="education"
        variant="pills"
        choices={choices.education}
        value={draft.education}
        onChange={(education) => onChange({ education })}
      />
      <TextArea
        label="Công việc đã làm"
        name="work_history"
        optional
        hint="Mỗi dòng một công việc: thời gian, nơi làm và việc bạn phụ trách."
        limit={SEEKER_LIMITS.workHistory}
        value={draft.work_history}
        onChange={(work_history) => onChange({ work_history })}
      />
    </>
  );
}
