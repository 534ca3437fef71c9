import {
  type AgentStatistic,
  type DateType,
  dataOf,
  formatExactPrice,
  formatNumber,
  formatStatisticPeriod,
  mapRemote,
  PATH,
  type Remote,
} from '@chophien/domain';
import { Users } from 'lucide-react';
import { Figures } from '../../../components/Figures/Figures';
import { BarChart } from '../../../primitives/BarChart/BarChart';
import { ButtonLink } from '../../../primitives/Button/ButtonLink';
import { Card } from '../../../primitives/Card/Card';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { EmptyState } from '../../../primitives/EmptyState/EmptyState';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import type { Measure, Topic } from './topics';

interface ReportProps<Values> {
  topic: Topic<Values>;
  dateType: DateType;
  statistic: Remote<AgentStatistic<Values>>;
}

const PERIOD_HEADERS = { day: 'Ngày', week: 'Tuần từ ngày', month: 'Tháng' };

function format<Values>({ unit, of }: Measure<Values>, values: Values): string {
  return unit === 'money' ? formatExactPrice(of(values)) : formatNumber(of(values));
}

function overTime<Values>(drawn: Measure<Values>[], statistic: AgentStatistic<Values>) {
  const points = drawn.some(({ of }) => of(statistic.totals) !== 0) ? statistic.points : [];
  return {
    labels: points.map(({ date }) => formatStatisticPeriod(statistic.date_type, date)),
    series: drawn.map(({ label, of }) => ({ name: label, values: points.map(of) })),
  };
}

/** One statistic as its totals, a chart over time and a table of members. */
export function Report<Values>({ topic, dateType, statistic }: ReportProps<Values>) {
  if (statistic.status === 'error') {
    const { failure, retry } = statistic;
    return (
      <ErrorState title="Không tải được thống kê" level={3} failure={failure} onRetry={retry} />
    );
  }

  const { measures } = topic;
  const totals = dataOf(statistic)?.totals;
  const drawn = measures.filter(({ isDrawn }) => isDrawn);
  const tabled = measures.filter(({ isTotalOnly }) => !isTotalOnly);
  const columns: TableColumn<AgentStatistic<Values>['members'][number]>[] = [
    { id: 'name', header: 'Thành viên', cell: ({ name }) => name },
    ...tabled.map((measure) => ({
      id: measure.label,
      header: measure.label,
      numeric: true,
      cell: (member: Values) => format(measure, member),
    })),
  ];

  return (
    <Stack gap={4}>
      <Figures
        items={measures.map((measure) => ({
          label: measure.label,
          value: totals ? format(measure, totals) : undefined,
        }))}
      />
      <Card>
        <Stack gap={3}>
          <Heading level={3}>{topic.chartTitle}</Heading>
          <BarChart
            label={topic.chartTitle}
            labelsHeader={PERIOD_HEADERS[dateType]}
            unit={drawn[0]?.unit}
            data={mapRemote(statistic, (data) => overTime(drawn, data))}
            emptyText={topic.emptyText}
          />
        </Stack>
      </Card>
      <DataTable
        label={`${topic.chartTitle}, theo từng thành viên`}
        columns={columns}
        rows={mapRemote(statistic, ({ members }) => members)}
        rowKey={({ user_id }) => user_id ?? 'former'}
        rowName={({ name }) => name}
        loadingRows={3}
        empty={
          <EmptyState
            icon={Users}
            level={3}
            title="Chưa có thành viên nào"
            action={
              <ButtonLink variant="outline" href={PATH.members}>
                Mời thành viên
              </ButtonLink>
            }
          >
            Số liệu của mỗi thành viên được tính từ lúc họ nhận lời mời.
          </EmptyState>
        }
      />
      <Text size="small" tone="muted">
        {topic.note}
      </Text>
    </Stack>
  );
}
