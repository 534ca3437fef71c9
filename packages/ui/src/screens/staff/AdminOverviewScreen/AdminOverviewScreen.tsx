import {
  clockTimeOf,
  dataOf,
  formatDate,
  formatNumber,
  mapRemote,
  OVERVIEW_DAYS,
  type Remote,
  type SiteOverview,
  type StaffRole,
  type WaitingWork,
} from '@chophien/domain';
import { Figures } from '../../../components/Figures/Figures';
import { Section } from '../../../components/Section/Section';
import { BarChart } from '../../../primitives/BarChart/BarChart';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { LineChart } from '../../../primitives/LineChart/LineChart';
import { AdminSheet } from '../AdminSheet/AdminSheet';
import { WaitingCard } from './WaitingCard';

export interface AdminOverviewScreenProps {
  /** The site's figures. */
  overview: Remote<SiteOverview>;
  /** What waits in each queue. */
  work: Remote<WaitingWork>;
  /** Decides which queues are listed. */
  staffRole: StaffRole;
}

const MEASURES = [
  { key: 'listings', name: 'Tin mới' },
  { key: 'users', name: 'Người dùng mới' },
  { key: 'views', name: 'Lượt xem' },
  { key: 'contacts', name: 'Lượt liên hệ' },
] as const;

function tilesOf(overview?: SiteOverview) {
  const [yesterday, today] = overview?.days.slice(-2) ?? [];
  return [
    {
      label: 'Tin đang hiển thị',
      value: overview && formatNumber(overview.live_listings),
      hint: 'Trên toàn trang',
    },
    ...MEASURES.map(({ key, name }) => ({
      label: `${name} hôm nay`,
      value: today && formatNumber(today[key]),
      hint: `Hôm qua: ${yesterday ? formatNumber(yesterday[key]) : '…'}`,
    })),
  ];
}

function DailyCharts({ overview }: Pick<AdminOverviewScreenProps, 'overview'>) {
  return MEASURES.map(({ key, name }) => {
    const title = `${name} trong ${OVERVIEW_DAYS} ngày`;
    const Chart = key === 'listings' || key === 'users' ? BarChart : LineChart;
    const data = mapRemote(overview, ({ days }) => {
      const shown = days.some((day) => day[key] > 0) ? days : [];
      return {
        labels: shown.map(({ day }) => formatDate(day).slice(0, 5)),
        series: [{ name, values: shown.map((day) => day[key]) }],
      };
    });

    return (
      <Card key={key}>
        <Section title={title} size="small">
          <Chart
            label={title}
            labelsHeader="Ngày"
            data={data}
            emptyText="Chưa có số liệu trong những ngày này."
          />
        </Section>
      </Card>
    );
  });
}

export function AdminOverviewScreen({ overview, work, staffRole }: AdminOverviewScreenProps) {
  const data = dataOf(overview);
  const waiting = <WaitingCard work={work} staffRole={staffRole} />;
  if (overview.status === 'error') {
    return (
      <AdminSheet title="Tổng quan">
        {waiting}
        <ErrorState
          title="Không tải được số liệu"
          failure={overview.failure}
          onRetry={overview.retry}
        />
      </AdminSheet>
    );
  }

  const byCategory = mapRemote(overview, ({ categories }) => ({
    labels: categories.map(({ name }) => name),
    series: [{ name: 'Số tin', values: categories.map(({ total }) => total) }],
  }));
  return (
    <AdminSheet
      title="Tổng quan"
      description={data ? `Số liệu tính đến ${clockTimeOf(data.counted_at)}.` : 'Đang tải số liệu.'}
    >
      <Figures items={tilesOf(data)} />
      <Columns layout="halves" gap={4}>
        {waiting}
        <Card>
          <Section title="Tin đang hiển thị theo danh mục" size="small">
            <BarChart
              horizontal
              label="Tin đang hiển thị theo danh mục"
              labelsHeader="Danh mục"
              data={byCategory}
              emptyText="Chưa có tin nào đang hiển thị."
            />
          </Section>
        </Card>
        <DailyCharts overview={overview} />
      </Columns>
    </AdminSheet>
  );
}
