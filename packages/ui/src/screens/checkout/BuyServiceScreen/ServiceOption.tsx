import {
  formatExactPrice,
  formatLedgerTime,
  formatLineQuantity,
  rewardServiceFor,
  type ServiceTerms,
  serviceName,
  usualQuantityOf,
} from '@chophien/domain';
import { Checkbox } from '../../../primitives/Checkbox/Checkbox';
import { Inline } from '../../../primitives/Inline/Inline';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { option } from './BuyServiceScreen.css';

interface ServiceOptionProps {
  service: ServiceTerms & { ends_at?: string | null };
  quantity: number | null;
  /** Whether the listing is shown only with it. */
  required: boolean;
  onChange: (quantity: number | null) => void;
}

export function ServiceOption({ service, quantity, required, onChange }: ServiceOptionProps) {
  const { id, name, description, price, unit, quantities, ends_at } = service;
  const unitName = unit === 'day' ? 'ngày' : 'lượt';
  const reward = rewardServiceFor(id);
  const notes = [
    required && 'Cần có, vì danh mục này đã hết số tin miễn phí của bạn.',
    ends_at && `Đang chạy đến ${formatLedgerTime(ends_at)}; mua thêm sẽ nối tiếp.`,
    reward &&
      quantity !== null &&
      `Mỗi ngày trả bằng tài khoản chính được tặng 1 ngày ${serviceName(reward)}.`,
  ].filter(Boolean);

  return (
    <li className={option}>
      <Inline gap={2} justify="between" wrap={false}>
        <Text as="div" weight="strong">
          <Checkbox
            label={name}
            checked={quantity !== null}
            onChange={(checked) => onChange(checked ? usualQuantityOf(service) : null)}
          />
        </Text>
        <Text size="compact" weight="strong">{`${formatExactPrice(price)}/${unitName}`}</Text>
      </Inline>
      <Stack gap={2}>
        <Text size="compact" tone="muted">
          {description}
        </Text>
        {notes.length > 0 && (
          <Text size="compact" tone="brand">
            {notes.join(' ')}
          </Text>
        )}
        {quantity !== null && (
          <RadioGroup
            label={unit === 'day' ? `Số ngày ${name}` : 'Số lượt'}
            variant="pills"
            choices={quantities.map((count) => ({
              id: count,
              name: formatLineQuantity({ unit, quantity: count }),
            }))}
            value={quantity}
            onChange={onChange}
          />
        )}
      </Stack>
    </li>
  );
}
