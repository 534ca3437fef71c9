import {
  ADMIN_PATH,
  dataOf,
  formatExactPrice,
  formatNumber,
  mapRemote,
  type Remote,
  type Revenue,
  type RevenueSpan,
  revenueSpanSchema,
} from '@chophien/domain';
import { Figures } from '../../../components/Figures/Figures';
import { Section } from '../../../components/Section/Section';
import { BarChart } from '../../../primitives/BarChart/BarChart';
import { Card } from '../../../primitives/Card/Card';
import { Chip } from '../../../primitives/Chip/Chip';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Inline } from '../../../primitives/Inline/Inline';
import { Text } from '../../../primitives/Text/Text';
import { AdminSheet } from '../../staff/AdminSheet/AdminSheet';

export interface RevenueScreenProps {
  /** The figures of the span. */
  revenue: Remote<Revenue>;
  /** The span that is shown. */
  span: RevenueSpan;
}

const SPAN_LABELS: Record<RevenueSpan, string> = {
  '30d': '30 ngày',
  '90d': '90 ngày',
  '12m': '12 tháng',
};

const NO_SALES = 'Chưa có hóa đơn nào được thanh toán trong thời gian này.';

/** "25/12" for a day, and "12/2026" for a month. */
const labelOf = (date: string) => date.split('-').slice(-2).reverse().join('/');

function figuresOf(revenue?: Revenue) {
  const money = (key: 'net' | 'sales' | 'promotional' | 'refunded' | 'vat') =>
    revenue && formatExactPrice(revenue[key]);
  return [
    { label: 'Doanh thu thuần', value: money('net'), hint: 'Đã trừ hoàn tiền và VAT' },
    {
      label: 'Đã bán',
      value: money('sales'),
      hint: revenue && `${formatNumber(revenue.invoices)} hóa đơn`,
    },
    { label: 'Đã hoàn', value: money('refunded'), hint: 'Theo ngày hoàn' },
    { label: 'Thuế VAT', value: money('vat'), hint: 'Đã trừ phần hoàn' },
  ];
}

function overTime({ points, sales, refunded }: Revenue) {
  const shown = sales + refunded > 0 ? points : [];
  return {
    labels: shown.map(({ date }) => labelOf(date)),
    series: [
      { name: 'Đã bán', values: shown.map((point) => point.sales) },
      { name: 'Đã hoàn', values: shown.map((point) => point.refunded) },
    ],
  };
}

function byService({ services }: Revenue) {
  return {
    labels: services.map(({ name }) => name),
    series: [{ name: 'Đã bán', values: services.map(({ sales }) => sales) }],
  };
}

function Report({ revenue, span }: RevenueScreenProps) {
  const unit = span === '12m' ? 'Tháng' : 'Ngày';
  const promotional = dataOf(revenue)?.promotional;

  return (
    <>
      <Figures items={figuresOf(dataOf(revenue))} />
      <Card>
        <Section title={`Theo ${unit.toLowerCase()}`} size="small">
          <BarChart
            label="Tiền bán và tiền hoàn"
            labelsHeader={unit}
            unit="money"
            data={mapRemote(revenue, overTime)}
            emptyText={NO_SALES}
          />
        </Section>
      </Card>
      <Card>
        <Section title="Theo dịch vụ" size="small">
          <BarChart
            label="Tiền bán của từng dịch vụ"
            labelsHeader="Dịch vụ"
            unit="money"
            horizontal
            data={mapRemote(revenue, byService)}
            emptyText={NO_SALES}
          />
        </Section>
      </Card>
      {promotional ? (
        <Text size="small" tone="muted">
          {`Trong số đã bán, ${formatExactPrice(promotional)} được trả bằng tiền khuyến mãi.`}
        </Text>
      ) : null}
    </>
  );
}

export function RevenueScreen({ revenue, span }: RevenueScreenProps) {
  return (
    <AdminSheet
      title="Doanh thu"
      description="Tính theo ngày thanh toán. Tiền nạp chưa tiêu không phải là doanh thu."
    >
      <Inline gap={2} wrap>
        {revenueSpanSchema.options.map((each) => (
          <Chip key={each} href={`${ADMIN_PATH.revenue}?span=${each}`} selected={each === span}>
            {SPAN_LABELS[each]}
          </Chip>
        ))}
      </Inline>
      {revenue.status === 'error' ? (
        <ErrorState
          title="Không tải được doanh thu"
          failure={revenue.failure}
          onRetry={revenue.retry}
        />
      ) : (
        <Report revenue={revenue} span={span} />
      )}
    </AdminSheet>
  );
}
