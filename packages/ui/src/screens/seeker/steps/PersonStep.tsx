import { birthYearChoices, formatPhone, SEEKER_LIMITS, vietnamYear } from '@chophien/domain';
import { ComboBox } from '../../../primitives/ComboBox/ComboBox';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';
import { useNow } from '../../../primitives/UiProvider/UiProvider';
import type { StepProps } from './props';

export function PersonStep({ draft, options, onChange }: StepProps) {
  const years = birthYearChoices(vietnamYear(useNow()));

  return (
    <>
      <TextField
        label="Họ và tên"
        name="full_name"
        autoComplete="name"
        limit={SEEKER_LIMITS.name}
        value={draft.full_name}
        onChange={(full_name) => onChange({ full_name })}
      />
      <ComboBox
        label="Năm sinh"
        name="birth_year"
        hint="Dành cho người từ 18 đến 60 tuổi."
        choices={years.map((year) => ({ id: year, name: String(year) }))}
        value={draft.birth_year}
        onChange={(birth_year) => onChange({ birth_year })}
      />
      <RadioGroup
        label="Số điện thoại"
        name="phone"
        hint="Nhà tuyển dụng sẽ gọi số này. Bạn có thể thêm số khác trong trang tài khoản."
        choices={options.phones.map((phone) => ({ id: phone, name: formatPhone(phone) }))}
        value={draft.phone}
        onChange={(phone) => onChange({ phone })}
      />
    </>
  );
}
