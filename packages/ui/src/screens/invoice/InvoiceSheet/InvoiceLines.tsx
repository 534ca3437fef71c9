import {
  formatExactPrice,
  formatLineQuantity,
  formatMoment,
  type InvoiceLine,
} from '@chophien/domain';
import { Text } from '../../../primitives/Text/Text';
import * as styles from './InvoiceSheet.css';

function Line({ line }: { line: InvoiceLine }) {
  const [quantity, price] = [formatLineQuantity(line), formatExactPrice(line.unit_price)];

  return (
    <tr>
      <th scope="row">
        <Text as="div" weight="strong">
          {line.name}
        </Text>
        <Text as="div" size="small" tone="muted">
          <div className={styles.narrow}>{`${quantity} × ${price}, VAT ${line.vat_percent}%`}</div>
          {line.starts_at &&
            line.ends_at &&
            `Từ ${formatMoment(line.starts_at)} đến ${formatMoment(line.ends_at)}`}
        </Text>
      </th>
      <td className={styles.wide}>{quantity}</td>
      <td className={styles.wide}>{price}</td>
      <td className={styles.wide}>{`${line.vat_percent}%`}</td>
      <td>{formatExactPrice(line.amount)}</td>
    </tr>
  );
}

// Not a DataTable, which turns into cards at the width of a sheet of paper.
export function InvoiceLines({ lines }: { lines: readonly InvoiceLine[] }) {
  return (
    <table className={styles.table} aria-label="Dịch vụ trong hóa đơn">
      <thead>
        <tr>
          <th scope="col">Dịch vụ</th>
          {['Số lượng', 'Đơn giá', 'VAT'].map((header) => (
            <th key={header} scope="col" className={styles.wide}>
              {header}
            </th>
          ))}
          <th scope="col">Thành tiền</th>
        </tr>
      </thead>
      <tbody>
        {lines.map((line) => (
          <Line key={`${line.service_id} ${line.plan_id}`} line={line} />
        ))}
      </tbody>
    </table>
  );
}
