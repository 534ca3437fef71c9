import {
  formatExactPrice,
  formatNumber,
  PATH,
  readTransferForm,
  TRANSFER_METHOD,
  type TransferMethod,
  transferFieldOf,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Alert } from '../../../primitives/Alert/Alert';
import { Link } from '../../../primitives/Link/Link';
import { MoneyField } from '../../../primitives/MoneyField/MoneyField';
import { Text } from '../../../primitives/Text/Text';
import type { TransferParties } from './props';

interface AmountsProps extends TransferParties {
  method: TransferMethod;
  typed: Record<string, string>;
  onType: (field: string, text: string) => void;
}

export function Amounts({ balance, members, method, typed, onType }: AmountsProps) {
  const ids = members.map(({ id }) => id);
  const { total, members: shares } = readTransferForm(method, ids, typed);
  const isForAll = method === TRANSFER_METHOD.all;
  const recipients = isForAll ? shares : shares.filter(({ amount }) => amount > 0);

  function fieldOf(id: number) {
    const name = transferFieldOf(method, id);
    return { name, value: typed[name] ?? '', onChange: (text: string) => onType(name, text) };
  }

  return (
    <>
      {isForAll ? (
        <>
          <MoneyField
            label="Số tiền cho mỗi thành viên"
            hint="Ví dụ 500k hoặc 2tr"
            {...fieldOf(0)}
          />
          <Text size="small" tone="muted">
            {`Người nhận: ${members.map(({ name }) => name).join('; ')}.`}
          </Text>
        </>
      ) : (
        members.map(({ id, name }) => (
          <MoneyField key={id} label={name} hint="Để trống nếu không chuyển" {...fieldOf(id)} />
        ))
      )}
      <Facts
        items={[
          { label: 'Tài khoản chính', value: formatExactPrice(balance) },
          {
            label: `Tổng chuyển cho ${formatNumber(recipients.length)} người`,
            value: formatExactPrice(total),
          },
          {
            label: total > balance ? 'Còn thiếu' : 'Số dư sau khi chuyển',
            value: formatExactPrice(Math.abs(balance - total)),
            strong: true,
          },
        ]}
      />
      {total > balance ? (
        <Alert tone="caution" action={<Link href={PATH.deposit}>Nạp tiền</Link>}>
          Tài khoản chính của bạn không đủ. Tiền khuyến mãi không chuyển được.
        </Alert>
      ) : (
        <Text size="small" tone="muted">
          Tiền đã chuyển thuộc về thành viên, bạn không lấy lại được.
        </Text>
      )}
    </>
  );
}
