import type { ShowingForm } from '@chophien/domain';
import { DateField } from '../../../primitives/DateField/DateField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';

interface ShowingFieldsProps {
  value: ShowingForm;
  onChange: (value: ShowingForm) => void;
  /** Whether it can have a last day. */
  ends?: boolean;
}

const STARTS = [
  { id: 'draft', name: 'Giữ làm bản nháp' },
  { id: 'now', name: 'Hiển thị ngay' },
  { id: 'later', name: 'Hẹn giờ' },
] as const;

export function ShowingFields({ value, onChange, ends }: ShowingFieldsProps) {
  return (
    <>
      <RadioGroup
        label="Khi lưu"
        choices={STARTS}
        value={value.start}
        onChange={(start) => onChange({ ...value, start })}
      />
      {value.start === 'later' && (
        <>
          <DateField
            label="Ngày bắt đầu"
            name="starts_at"
            value={value.day}
            onChange={(day) => onChange({ ...value, day })}
          />
          <TextField
            label="Giờ bắt đầu"
            name="start_time"
            hint="Theo giờ Việt Nam."
            placeholder="08:30"
            value={value.time}
            onChange={(time) => onChange({ ...value, time })}
          />
        </>
      )}
      {ends && value.start !== 'draft' && (
        <DateField
          label="Hiển thị đến hết ngày"
          name="ends_at"
          optional
          value={value.lastDay}
          onChange={(lastDay) => onChange({ ...value, lastDay })}
        />
      )}
    </>
  );
}
