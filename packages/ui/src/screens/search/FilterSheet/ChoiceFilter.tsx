import type { Choice } from '@chophien/domain';
import { useState } from 'react';
import { Chip } from '../../../primitives/Chip/Chip';
import { matchChoices } from '../../../primitives/ComboBox/matching';
import { FieldGroup } from '../../../primitives/Field/Field';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import type { Counts } from './counts';
import * as styles from './FilterSheet.css';

const SHORT_LIST = 10;

type Pill = Choice & { group_id?: number; total?: number };

interface ChoiceFilterProps {
  label: string;
  choices: readonly Pill[];
  groups?: readonly Choice[];
  counts: Counts;
  value: number | undefined;
  onChange: (id: number | undefined) => void;
}

/** One answer among pills. A long list starts with its fullest, and opens into a searchable one. */
export function ChoiceFilter(props: ChoiceFilterProps) {
  const { label, choices, groups = [], counts, value, onChange } = props;
  const [typed, setTyped] = useState('');
  const [expanded, setExpanded] = useState(false);

  const isLong = choices.length > SHORT_LIST + 3;
  const ranked = isLong ? [...choices].sort((a, b) => (b.total ?? 0) - (a.total ?? 0)) : choices;
  const shown = typed
    ? matchChoices(ranked, typed)
    : ranked.filter(({ id }, at) => !isLong || expanded || at < SHORT_LIST || id === value);

  const pillsOf = (group?: Choice) =>
    shown
      .filter(({ group_id }) => !group || group_id === group.id)
      .map(({ id, name, total }) => (
        <Chip
          key={id}
          selected={id === value}
          onPress={() => onChange(id === value ? undefined : id)}
        >
          {counts.labelOf(name, total)}
        </Chip>
      ));

  return (
    <FieldGroup label={label}>
      <Stack gap={3}>
        {expanded && (
          <TextField label={`Tìm ${label.toLowerCase()}`} value={typed} onChange={setTyped} />
        )}
        {groups.length === 0 && <Inline gap={2}>{pillsOf()}</Inline>}
        {groups
          .filter((group) => shown.some(({ group_id }) => group_id === group.id))
          .map((group) => (
            <fieldset key={group.id} className={styles.group}>
              <legend className={styles.groupName}>{group.name}</legend>
              <Inline gap={2}>{pillsOf(group)}</Inline>
            </fieldset>
          ))}
        {shown.length === 0 && (
          <Text size="compact" tone="muted">
            {typed ? `Không tìm thấy “${typed}”.` : 'Chưa có lựa chọn nào.'}
          </Text>
        )}
        {isLong && (
          <button
            type="button"
            className={styles.more}
            aria-expanded={expanded}
            onClick={() => {
              setExpanded(!expanded);
              setTyped('');
            }}
          >
            {expanded ? 'Thu gọn' : `Xem tất cả ${choices.length} lựa chọn`}
          </button>
        )}
      </Stack>
    </FieldGroup>
  );
}
