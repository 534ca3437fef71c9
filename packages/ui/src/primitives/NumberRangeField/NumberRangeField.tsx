import type { Currency } from '@chophien/domain';
import { FieldGroup, type FieldProps } from '../Field/Field';
import { InGroupContext } from '../Field/inGroup';
import { useFieldError } from '../Form/formErrors';
import { MoneyField } from '../MoneyField/MoneyField';
import { NumberField } from '../NumberField/NumberField';
import { ends } from './NumberRangeField.css';

/** Both ends as typed. An empty one is open. */
export interface TypedRange {
  min: string;
  max: string;
}

export interface NumberRangeFieldProps extends FieldProps {
  /** Both ends as typed. In a `Form` their errors are `{name}.min` and `{name}.max`. */
  value: TypedRange;
  /** Called with both ends when either changes. */
  onChange: (value: TypedRange) => void;
  /** Makes both ends money fields. */
  currency?: Currency;
  /** For plain numbers, such as "m²". */
  unit?: string;
  /** For plain numbers: puts a decimal comma on the phone's keyboard. */
  decimals?: boolean;
}

const END_LABELS = { min: 'Từ', max: 'Đến' };

export function NumberRangeField(props: NumberRangeFieldProps) {
  const { value, onChange, currency, unit, decimals, ...group } = props;
  const { error, markEdited } = useFieldError(group);

  function renderEnd(end: keyof TypedRange) {
    const field = {
      label: END_LABELS[end],
      name: group.name && `${group.name}.${end}`,
      value: value[end],
      onChange(text: string) {
        markEdited();
        onChange({ ...value, [end]: text });
      },
    };
    if (currency) return <MoneyField {...field} currency={currency} />;
    return <NumberField {...field} unit={unit} decimals={decimals} />;
  }

  return (
    <FieldGroup {...group} error={error}>
      <InGroupContext value={true}>
        <div className={ends}>
          {renderEnd('min')}
          {renderEnd('max')}
        </div>
      </InGroupContext>
    </FieldGroup>
  );
}
