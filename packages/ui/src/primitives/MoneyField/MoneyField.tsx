import {
  type Currency,
  formatNumber,
  moneyInWords,
  PRICE_UNIT_SUFFIX,
  type PriceUnit,
  readMoney,
} from '@chophien/domain';
import { useRef, useState } from 'react';
import { Input } from 'react-aria-components';
import * as control from '../Field/control.css';
import { TypedField, type TypedFieldProps } from '../Field/TypedField';
import { isComposing } from '../Form/isComposing';
import { Text } from '../Text/Text';

export interface MoneyFieldProps extends TypedFieldProps {
  /** Đồng takes short forms such as "7ty9"; USD takes digits. */
  currency?: Currency;
  /** What the amount is for: the whole thing, a month or a square metre. */
  unit?: PriceUnit;
  /** An example of an answer; never the label. */
  placeholder?: string;
}

export function MoneyField({ currency = 'VND', unit = 'total', ...field }: MoneyFieldProps) {
  const [editing, setEditing] = useState(false);
  const composing = useRef(false);
  const { amount, problem } = readMoney(field.value, currency, unit);

  // Only when the user is done: rewriting earlier doubles letters under Telex and moves the caret.
  function settle() {
    setEditing(false);
    if (amount === undefined || composing.current) return;
    const exact = formatNumber(amount);
    if (exact !== field.value) field.onChange(exact);
  }

  const echo = amount !== undefined && (
    <Text as="span" tone="brand">
      {moneyInWords(amount, currency)}
    </Text>
  );

  return (
    <TypedField {...field} hint={echo || field.hint} problem={editing ? undefined : problem}>
      <Input
        className={control.input}
        placeholder={field.placeholder}
        inputMode={currency === 'USD' ? 'numeric' : 'text'}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        onInput={() => setEditing(true)}
        onBlur={settle}
        onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && settle()}
        onCompositionStart={() => {
          composing.current = true;
        }}
        onCompositionEnd={() => {
          composing.current = false;
        }}
      />
      <span className={control.unit}>
        {currency === 'USD' ? 'USD' : 'đ'}
        {PRICE_UNIT_SUFFIX[unit]}
      </span>
    </TypedField>
  );
}
