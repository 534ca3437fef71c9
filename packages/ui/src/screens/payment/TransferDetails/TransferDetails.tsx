import { formatExactPrice, type TransferOrder } from '@chophien/domain';
import { Alert } from '../../../primitives/Alert/Alert';
import { CopyButton } from '../../../primitives/CopyButton/CopyButton';
import { Inline } from '../../../primitives/Inline/Inline';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { QrCode } from './QrCode';
import * as styles from './TransferDetails.css';

export interface TransferDetailsProps {
  /** The account, the amount and the note, and the code that holds all three. */
  order: TransferOrder;
}

function Row({ label, value, copies }: { label: string; value: string; copies?: string }) {
  return (
    <div className={styles.row}>
      <Text as="dt" size="compact" tone="muted">
        {label}
      </Text>
      <dd>
        <Inline gap={1} justify="between">
          <Text as="span" weight="strong">
            {value}
          </Text>
          {copies && <CopyButton value={copies} label={`Sao chép ${label.toLowerCase()}`} />}
        </Inline>
      </dd>
    </div>
  );
}

export function TransferDetails({ order }: TransferDetailsProps) {
  const { bank, amount, memo, qr_code, simulator_url } = order;
  return (
    <Stack gap={3}>
      {simulator_url && (
        <Alert tone="caution">
          Đây là tài khoản mô phỏng, bạn đừng chuyển tiền thật.{' '}
          <Link href={simulator_url} newTab>
            Mở ngân hàng mô phỏng
          </Link>
        </Alert>
      )}
      <div className={styles.layout}>
        <QrCode text={qr_code} label={`Mã VietQR để chuyển ${formatExactPrice(amount)}`} />
        <dl className={styles.facts}>
          <Row label="Ngân hàng" value={bank.bank_name} />
          <Row label="Chủ tài khoản" value={bank.account_name} />
          <Row label="Số tài khoản" value={bank.account_number} copies={bank.account_number} />
          <Row label="Số tiền" value={formatExactPrice(amount)} copies={String(amount)} />
          <Row label="Nội dung" value={memo} copies={memo} />
        </dl>
      </div>
      <Text size="compact" tone="muted">
        Quét mã bằng ứng dụng ngân hàng, hoặc chụp màn hình rồi chọn ảnh trong ứng dụng. Bạn hãy giữ
        đúng số tiền và nội dung để tiền vào ví sớm nhất.
      </Text>
    </Stack>
  );
}
