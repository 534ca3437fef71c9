import {
  type CommissionStatistic,
  type DateType,
  dataOf,
  dateTypeSchema,
  formatExactPrice,
  type InvoiceStatistic,
  type MemberStatistic,
  type Remote,
  STATISTIC_PERIODS,
  type StatisticTopic,
  type TransactionStatistic,
} from '@chophien/domain';
import { Section } from '../../../components/Section/Section';
import { Alert } from '../../../primitives/Alert/Alert';
import { Chip } from '../../../primitives/Chip/Chip';
import { Inline } from '../../../primitives/Inline/Inline';
import { Stack } from '../../../primitives/Stack/Stack';
import { Tabs } from '../../../primitives/Tabs/Tabs';
import { Report } from './Report';
import { COMMISSION_TOPIC, INVOICE_TOPIC, MEMBER_TOPIC, TRANSACTION_TOPIC } from './topics';

export interface AgentStatisticsPanelProps {
  /** The open tab. */
  topic: StatisticTopic;
  /** Whether a bar is a day, a week or a month. */
  dateType: DateType;
  /** Each topic's figures. Only those of the open one are read. */
  statistics: {
    commission: Remote<CommissionStatistic>;
    invoice: Remote<InvoiceStatistic>;
    transaction: Remote<TransactionStatistic>;
    member: Remote<MemberStatistic>;
  };
  /** Called with what to show instead. */
  onChange: (topic: StatisticTopic, dateType: DateType) => void;
}

const TABS = [
  { id: 'commission', label: 'Hoa hồng' },
  { id: 'invoice', label: 'Hóa đơn' },
  { id: 'transaction', label: 'Giao dịch' },
  { id: 'member', label: 'Thành viên' },
] as const;

const UNIT_NAMES = { day: 'ngày', week: 'tuần', month: 'tháng' };

function OpenReport({ topic, dateType, statistics }: AgentStatisticsPanelProps) {
  const { commission, invoice, transaction, member } = statistics;
  switch (topic) {
    case 'commission':
      return <Report topic={COMMISSION_TOPIC} dateType={dateType} statistic={commission} />;
    case 'invoice':
      return <Report topic={INVOICE_TOPIC} dateType={dateType} statistic={invoice} />;
    case 'transaction':
      return <Report topic={TRANSACTION_TOPIC} dateType={dateType} statistic={transaction} />;
    case 'member':
      return <Report topic={MEMBER_TOPIC} dateType={dateType} statistic={member} />;
  }
}

/** An agent's commission, and its members' invoices, transactions and activity, by period. */
export function AgentStatisticsPanel(props: AgentStatisticsPanelProps) {
  const { topic, dateType, statistics, onChange } = props;
  const debt = topic === 'commission' ? (dataOf(statistics.commission)?.debt ?? 0) : 0;

  return (
    <Section title="Thống kê">
      <Tabs label="Thống kê" tabs={TABS} value={topic} onChange={(id) => onChange(id, dateType)}>
        <Stack gap={4}>
          <Inline gap={2} wrap>
            {dateTypeSchema.options.map((each) => (
              <Chip key={each} selected={each === dateType} onPress={() => onChange(topic, each)}>
                {`${STATISTIC_PERIODS[each]} ${UNIT_NAMES[each]}`}
              </Chip>
            ))}
          </Inline>
          {debt > 0 && (
            <Alert tone="caution">
              {`Bạn còn nợ ${formatExactPrice(debt)} hoa hồng đã tiêu của những hóa đơn được hoàn tiền. Số này sẽ trừ dần vào hoa hồng và tiền hoàn vào tài khoản khuyến mãi, không trừ vào tài khoản chính.`}
            </Alert>
          )}
          <OpenReport {...props} />
        </Stack>
      </Tabs>
    </Section>
  );
}
