import {
  type Failure,
  formatNumber,
  formatPushHour,
  PUSH_DAY_NAMES,
  type PushTimes,
} from '@chophien/domain';
import { useId, useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Chip } from '../../../primitives/Chip/Chip';
import { Dialog } from '../../../primitives/Dialog/Dialog';
import { FieldGroup } from '../../../primitives/Field/Field';
import { Form } from '../../../primitives/Form/Form';
import { useFieldError } from '../../../primitives/Form/formErrors';
import { useAttempt } from '../../../primitives/FormDialog/useAttempt';
import { Inline } from '../../../primitives/Inline/Inline';
import type { Option } from '../../../primitives/OptionList/option';
import { Text } from '../../../primitives/Text/Text';

const DAYS = PUSH_DAY_NAMES.map((name, index) => ({ id: index + 1, name }));
const HOURS = Array.from({ length: 24 }, (_, id) => ({ id, name: formatPushHour(id) }));

const SUGGESTED: PushTimes = { days: DAYS.map(({ id }) => id), hours: [8, 20] };

interface TogglesProps {
  label: string;
  name: string;
  choices: Option[];
  value: readonly number[];
  onChange: (value: number[]) => void;
}

function Toggles({ choices, value, onChange, ...field }: TogglesProps) {
  const { error, markEdited } = useFieldError(field);

  function toggle(id: number) {
    markEdited();
    onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id]);
  }

  return (
    <FieldGroup {...field} error={error}>
      <Inline gap={2} wrap>
        {choices.map(({ id, name }) => (
          <Chip key={id} selected={value.includes(id)} onPress={() => toggle(id)}>
            {name}
          </Chip>
        ))}
      </Inline>
    </FieldGroup>
  );
}

interface ScheduleDialogProps {
  saved: PushTimes | null;
  pushUpsLeft: number;
  /** Answers why the schedule was refused, or null once it is saved. */
  onSave: (times: PushTimes) => Promise<Failure | null>;
  onClose: () => void;
}

export function ScheduleDialog({ saved, pushUpsLeft, onSave, onClose }: ScheduleDialogProps) {
  const formId = useId();
  const [days, setDays] = useState((saved ?? SUGGESTED).days);
  const [hours, setHours] = useState((saved ?? SUGGESTED).hours);
  const { busy, failure, attempt } = useAttempt(onClose);

  return (
    <Dialog
      title="Lịch đẩy tin"
      onClose={onClose}
      actions={
        <Button type="submit" form={formId} busy={busy}>
          Lưu và bật lịch
        </Button>
      }
    >
      <Form
        id={formId}
        failure={failure}
        onSubmit={() => void attempt(() => onSave({ days, hours }))}
      >
        <Toggles label="Ngày" name="days" choices={DAYS} value={days} onChange={setDays} />
        <Toggles
          label="Giờ, theo giờ Việt Nam"
          name="hours"
          choices={HOURS}
          value={hours}
          onChange={setHours}
        />
        <Text size="compact" tone="muted">
          {`Lịch này dùng ${days.length * hours.length} lượt mỗi tuần; bạn đang có ${formatNumber(pushUpsLeft)} lượt. Khi tin không hiển thị, bạn không bị trừ lượt.`}
        </Text>
      </Form>
    </Dialog>
  );
}
