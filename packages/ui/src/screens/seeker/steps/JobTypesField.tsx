import { type Choice, SEEKER_LIMITS } from '@chophien/domain';
import { Chip } from '../../../primitives/Chip/Chip';
import { FieldGroup } from '../../../primitives/Field/Field';
import { useFieldError } from '../../../primitives/Form/formErrors';
import { Inline } from '../../../primitives/Inline/Inline';

interface JobTypesFieldProps {
  choices: readonly Choice[];
  value: number[];
  onChange: (ids: number[]) => void;
}

const NAME = 'job_types';

export function JobTypesField({ choices, value, onChange }: JobTypesFieldProps) {
  const { error, markEdited } = useFieldError({ name: NAME });
  const extra = value.length - SEEKER_LIMITS.jobTypes;

  function toggle(id: number) {
    markEdited();
    onChange(value.includes(id) ? value.filter((each) => each !== id) : [...value, id]);
  }

  return (
    <FieldGroup
      label={`Ngành nghề (tối đa ${SEEKER_LIMITS.jobTypes})`}
      name={NAME}
      error={extra > 0 ? `Bạn hãy bỏ bớt ${extra} ngành nghề.` : error}
    >
      <Inline gap={2}>
        {choices.map(({ id, name }) => (
          <Chip key={id} selected={value.includes(id)} onPress={() => toggle(id)}>
            {name}
          </Chip>
        ))}
      </Inline>
    </FieldGroup>
  );
}
