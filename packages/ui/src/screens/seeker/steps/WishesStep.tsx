import { SEEKER_LIMITS } from '@chophien/domain';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Select } from '../../../primitives/Select/Select';
import { TextField } from '../../../primitives/TextField/TextField';
import { JobTypesField } from './JobTypesField';
import type { StepProps } from './props';

export function WishesStep({ draft, options: { choices, cities }, onChange }: StepProps) {
  return (
    <>
      <TextField
        label="Vị trí mong muốn"
        name="title"
        placeholder="Ví dụ: Nhân viên bán hàng"
        limit={SEEKER_LIMITS.title}
        value={draft.title}
        onChange={(title) => onChange({ title })}
      />
      <JobTypesField
        choices={choices.job_type}
        value={draft.job_types}
        onChange={(job_types) => onChange({ job_types })}
      />
      <ComboBox
        label="Nơi muốn làm việc"
        name="city_id"
        choices={cities}
        value={draft.city_id}
        onChange={(city_id) => onChange({ city_id })}
      />
      <Select
        label="Hình thức làm việc"
        name="contract_type"
        noneLabel="Linh hoạt"
        choices={choices.contract_type}
        value={draft.contract_type}
        onChange={(contract_type) => onChange({ contract_type })}
      />
      <MoneyField
        label="Mức lương tối thiểu"
        name="salary"
        optional
        unit="month"
        hint="Để trống nếu bạn muốn thỏa thuận."
        value={draft.salary}
        onChange={(salary) => onChange({ salary })}
      />
      <RadioGroup
        label="Khi nào bạn có thể đi làm?"
        name="readiness"
        choices={choices.readiness}
        value={draft.readiness}
        onChange={(readiness) => onChange({ readiness })}
      />
    </>
  );
}
