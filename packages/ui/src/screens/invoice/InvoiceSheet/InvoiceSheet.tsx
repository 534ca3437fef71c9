import {
  formatExactPrice,
  formatMoment,
  formatPhone,
  type Invoice,
  type InvoiceRefund,
  type SiteConfig,
} from '@chophien/domain';
import { Facts } from '../../../components/Facts/Facts';
import { Logo } from '../../../components/Logo/Logo';
import { Columns } from '../../../primitives/Columns/Columns';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { InvoiceStatusBadge } from '../InvoiceList/InvoiceStatusBadge';
import { InvoiceLines } from './InvoiceLines';
import * as styles from './InvoiceSheet.css';
import { invoiceSums } from './invoiceSums';

export type InvoiceIssuer = Pick<SiteConfig, 'site_name' | 'support_phone' | 'help_email'>;

function Entry({ label, lines }: { label: string; lines: (string | null)[] }) {
  return (
    <div>
      <Text size="small" tone="muted">
        {label}
      </Text>
      <Text size="compact" keepBreaks>
        {lines.filter(Boolean).join('\n')}
      </Text>
    </div>
  );
}

function Refund({ refund }: { refund: InvoiceRefund }) {
  const shares = [
    refund.to_main > 0 && `${formatExactPrice(refund.to_main)} vào tài khoản chính`,
    refund.to_promotional > 0 &&
      `${formatExactPrice(refund.to_promotional)} vào tài khoản khuyến mãi`,
  ];
  return (
    <Entry
      label={`Hoàn tiền lúc ${formatMoment(refund.created_at)}`}
      lines={[shares.filter(Boolean).join(', '), `Lý do: ${refund.reason}`]}
    />
  );
}

/** The part of the page that is printed. */
export function InvoiceSheet({ invoice, issuer }: { invoice: Invoice; issuer: InvoiceIssuer }) {
  const { buyer, classified_title, paid_at } = invoice;

  return (
    <article className={styles.sheet}>
      <Stack gap={5}>
        <Inline gap={3} justify="between" wrap>
          <Logo name={issuer.site_name} />
          <InvoiceStatusBadge invoice={invoice} />
        </Inline>
        <Heading level={2}>{`Số ${invoice.number}`}</Heading>
        <Columns layout="halves" gap={3}>
          <Entry label="Người mua" lines={[buyer.name, buyer.phone && formatPhone(buyer.phone)]} />
          <Entry
            label="Bên cung cấp"
            lines={[issuer.site_name, `${issuer.support_phone} · ${issuer.help_email}`]}
          />
          <Entry label="Lập lúc" lines={[formatMoment(invoice.created_at)]} />
          {paid_at && <Entry label="Thanh toán lúc" lines={[formatMoment(paid_at)]} />}
          {invoice.status === 'open' && (
            <Entry label="Hạn thanh toán" lines={[formatMoment(invoice.due_at)]} />
          )}
        </Columns>
        {classified_title && <Entry label="Tin đăng" lines={[classified_title]} />}
        <InvoiceLines lines={invoice.lines} />
        <div className={styles.sums}>
          <Facts items={invoiceSums(invoice)} />
        </div>
        {invoice.refunds.map((refund) => (
          <Refund key={refund.id} refund={refund} />
        ))}
        <Text size="small" tone="muted">
          Đơn giá đã gồm VAT. Đây là chứng từ mua dịch vụ, không phải hóa đơn điện tử dùng để kê
          khai thuế.
        </Text>
      </Stack>
    </article>
  );
}
