import type { PriceUnit } from '@chophien/domain';
import { unitNamedIn } from '@chophien/domain';
import { MoneyField } from '../../../../primitives/MoneyField/MoneyField';
import { NumberRangeField } from '../../../../primitives/NumberRangeField/NumberRangeField';
import { RadioGroup } from '../../../../primitives/RadioGroup/RadioGroup';
import type { StepProps } from '../props';

const UNIT_NAMES: Record<PriceUnit, string> = {
  total: 'Tổng giá',
  month: 'Mỗi tháng',
  m2: 'Mỗi m²',
};

const CURRENCIES = [
  { id: 'VND', name: 'Đồng' },
  { id: 'USD', name: 'USD' },
] as const;

export function PriceFields({ config, values, onChange }: StepProps) {
  const units = config.price_units;
  const unit = values.price_unit ?? units[0];

  // Typing "45tr/m2" picks the unit too.
  function changePrice(price: string) {
    const named = unitNamedIn(price);
    onChange(named && units.includes(named) ? { price, price_unit: named } : { price });
  }

  return (
    <>
      <MoneyField
        label={config.price_label}
        name="price"
        unit={unit}
        hint="Gõ đủ số hoặc gõ tắt: 850k, 4tr5, 7ty9."
        value={values.price}
        onChange={changePrice}
      />
      {units.length > 1 && (
        <RadioGroup
          label="Tính theo"
          name="price_unit"
          variant="pills"
          choices={units.map((id) => ({ id, name: UNIT_NAMES[id] }))}
          value={unit ?? null}
          onChange={(price_unit) => onChange({ price_unit })}
        />
      )}
    </>
  );
}

export function SalaryFields({ config, values, onChange }: StepProps) {
  return (
    <>
      <NumberRangeField
        label={`${config.price_label} mỗi tháng`}
        name="salary"
        currency={values.currency}
        hint="Có thể để trống một trong hai ô."
        value={{ min: values.salary_min, max: values.salary_max }}
        onChange={({ min, max }) => onChange({ salary_min: min, salary_max: max })}
      />
      <RadioGroup
        label="Trả bằng"
        name="currency"
        variant="pills"
        choices={CURRENCIES}
        value={values.currency}
        onChange={(currency) => onChange({ currency })}
      />
    </>
  );
}
