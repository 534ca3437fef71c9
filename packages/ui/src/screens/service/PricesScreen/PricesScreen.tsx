import {
  formatExactPrice,
  type Remote,
  SERVICE_UNIT_NAMES,
  type ServiceTerms,
  type VatRate,
} from '@chophien/domain';
import { Pencil, Plus } from 'lucide-react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';
import { PriceDialogs, type PricesEditing } from './PriceDialogs';
import { VatTable } from './VatTable';

export type { PricesEdit } from './PriceDialogs';

export interface PricesScreenProps extends PricesEditing {
  /** Every service, at today's price. */
  services: Remote<readonly ServiceTerms[]>;
  /** The VAT table, oldest first. */
  rates: Remote<readonly VatRate[]>;
}

const COLUMNS: TableColumn<ServiceTerms>[] = [
  {
    id: 'name',
    header: 'Dịch vụ',
    cell: ({ name, description }) => (
      <>
        {name}
        <Text as="div" size="small" tone="muted" weight="regular">
          {description}
        </Text>
      </>
    ),
  },
  {
    id: 'price',
    header: 'Giá',
    numeric: true,
    cell: ({ price, unit }) => `${formatExactPrice(price)}/${SERVICE_UNIT_NAMES[unit]}`,
  },
];

export function PricesScreen({ services, rates, ...editing }: PricesScreenProps) {
  const { onEdit } = editing;

  return (
    <AdminSheet title="Bảng giá" description="Mọi mức giá đều đã gồm VAT.">
      <DataTable
        label="Giá dịch vụ"
        columns={COLUMNS}
        rows={services}
        rowKey={({ id }) => id}
        rowName={({ name }) => name}
        rowActions={(service) => [
          { label: 'Đổi giá', icon: Pencil, onAction: () => onEdit({ kind: 'price', service }) },
        ]}
        loadingRows={10}
        empty={<EmptyState title="Chưa có dịch vụ nào" />}
      />
      <Section title="Thuế suất VAT">
        <Stack gap={3}>
          <Text size="compact" tone="muted">
            Hóa đơn ghi thuế suất của ngày thanh toán. Đổi thuế suất không làm đổi giá bán.
          </Text>
          <VatTable rates={rates} onEdit={onEdit} />
          <Inline gap={2}>
            <Button variant="soft" icon={Plus} onPress={() => onEdit({ kind: 'vat' })}>
              Thêm thuế suất
            </Button>
          </Inline>
        </Stack>
      </Section>
      <PriceDialogs editing={editing} />
    </AdminSheet>
  );
}
