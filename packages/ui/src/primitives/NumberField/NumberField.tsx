import { Input } from 'react-aria-components';
import * as control from '../Field/control.css';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';

export interface NumberFieldProps extends TypedFieldProps {
  /** Stands after the number, such as "m²" or "km". */
  unit?: string;
  /** Puts a decimal comma on the phone's keyboard. */
  decimals?: boolean;
}

// Not React Aria's NumberField, which drops keys and clamps values without saying so.
export function NumberField({ unit, decimals, ...field }: NumberFieldProps) {
  return (
    <TypedField {...field}>
      <Input
        className={control.input}
        inputMode={decimals ? 'decimal' : 'numeric'}
        autoComplete="off"
        aria-description={unit && `Đơn vị: ${unit}`}
      />
      {unit && <span className={control.unit}>{unit}</span>}
    </TypedField>
  );
}
