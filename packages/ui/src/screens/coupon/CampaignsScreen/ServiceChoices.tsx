import { DEFAULT_SERVICES, SERVICE, serviceName } from '@chophien/domain';
import { Chip } from '../../../primitives/Chip/Chip';
import { FieldGroup } from '../../../primitives/Field/Field';
import { Inline } from '../../../primitives/Inline/Inline';

interface Props {
  value: number[];
  onChange: (ids: number[]) => void;
}

export function ServiceChoices({ value, onChange }: Props) {
  const ids = [...DEFAULT_SERVICES.map(({ id }) => id), SERVICE.plan];
  const toggle = (id: number) =>
    onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id]);

  return (
    <FieldGroup label="Dịch vụ được giảm" hint="Không chọn gì thì mã dùng cho mọi dịch vụ.">
      <Inline gap={2}>
        {ids.map((id) => (
          <Chip key={id} selected={value.includes(id)} onPress={() => toggle(id)}>
            {serviceName(id)}
          </Chip>
        ))}
      </Inline>
    </FieldGroup>
  );
}
