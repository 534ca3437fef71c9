import type { Choice, PostingField, Remote } from '@chophien/domain';
import { ComboBox } from '../../../../primitives/ComboBox/ComboBox';
import { NumberField } from '../../../../primitives/NumberField/NumberField';
import { Select } from '../../../../primitives/Select/Select';
import { useNow } from '../../../../primitives/UiProvider/UiProvider';

const BRAND_KEY = 'brand_id';

/** Past this, typing is quicker than scrolling. */
const MAX_SELECT_CHOICES = 12;

type Attributes = Record<string, string>;

interface AttributeFieldProps {
  field: PostingField;
  /** The whole form, since a brand and its model depend on each other. */
  fields: PostingField[];
  attributes: Attributes;
  models: Remote<Choice[]>;
  onChange: (attributes: Attributes) => void;
}

function yearsDownTo(first: number, now: number): Choice[] {
  const last = new Date(now).getFullYear() + 1;
  return Array.from({ length: last - first + 1 }, (_, age) => ({
    id: last - age,
    name: String(last - age),
  }));
}

export function AttributeField({ field, fields, attributes, ...props }: AttributeFieldProps) {
  const now = useNow();
  const typed = attributes[field.key] ?? '';

  function change(text: string) {
    const outdated = field.key === BRAND_KEY ? fields.filter(({ type }) => type === 'model') : [];
    const emptied = Object.fromEntries(outdated.map(({ key }) => [key, '']));
    props.onChange({ ...attributes, ...emptied, [field.key]: text });
  }

  const frame = { label: field.label, name: `attributes.${field.key}`, optional: !field.required };
  const picked = {
    ...frame,
    value: typed === '' ? null : Number(typed),
    onChange: (id: number | null) => change(String(id ?? '')),
  };

  switch (field.type) {
    case 'number':
      return (
        <NumberField
          {...frame}
          unit={field.unit}
          decimals={field.decimals}
          value={typed}
          onChange={change}
        />
      );
    case 'year':
      return <ComboBox {...picked} choices={yearsDownTo(field.min, now)} />;
    case 'model':
      return attributes[BRAND_KEY] ? (
        <ComboBox {...picked} choices={props.models} />
      ) : (
        <ComboBox {...picked} choices={[]} disabled placeholder="Chọn hãng trước" />
      );
    case 'choice':
      return field.key === BRAND_KEY || field.choices.length > MAX_SELECT_CHOICES ? (
        <ComboBox {...picked} choices={field.choices} />
      ) : (
        <Select {...picked} choices={field.choices} />
      );
  }
}
