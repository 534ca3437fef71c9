import { formatExactPrice } from '@chophien/domain';
import { TicketPercent } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../../../primitives/Button/Button';
import { Chip } from '../../../primitives/Chip/Chip';
import { Form } from '../../../primitives/Form/Form';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { TextField } from '../../../primitives/TextField/TextField';
import type { CheckoutView } from './props';

const MOST_OFFERED = 3;

export function CouponChoice({ quote, coupons, couponFailure, onCoupon }: CheckoutView) {
  const [typed, setTyped] = useState('');
  const [isTyping, setTyping] = useState(false);
  const [isEmpty, setEmpty] = useState(false);

  function apply() {
    setEmpty(typed.trim() === '');
    if (typed.trim() !== '') onCoupon(typed);
  }

  if (quote?.coupon_code) {
    return (
      <Inline gap={2}>
        <Chip icon={TicketPercent} onRemove={() => onCoupon(null)}>
          {`Mã ${quote.coupon_code}`}
        </Chip>
      </Inline>
    );
  }

  const isFormShown = isTyping || couponFailure !== null;
  return (
    <Stack gap={3}>
      <Inline gap={2}>
        {coupons.slice(0, MOST_OFFERED).map(({ id, code, discount }) => (
          <Chip key={id} icon={TicketPercent} onPress={() => onCoupon(code)}>
            {`${code}: giảm ${formatExactPrice(discount)}`}
          </Chip>
        ))}
        {!isFormShown && <Chip onPress={() => setTyping(true)}>Nhập mã giảm giá</Chip>}
      </Inline>
      {isFormShown && (
        <Form onSubmit={apply}>
          <TextField
            label="Mã giảm giá"
            autoComplete="off"
            autoFocus={isTyping}
            value={typed}
            onChange={setTyped}
            error={isEmpty ? 'Bạn chưa nhập mã giảm giá.' : couponFailure?.message}
          />
          <Button type="submit" variant="outline">
            Áp dụng mã
          </Button>
        </Form>
      )}
    </Stack>
  );
}
