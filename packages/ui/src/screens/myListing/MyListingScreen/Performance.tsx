import {
  dataOf,
  formatNumber,
  type ListingDay,
  type ListingFigures,
  MY_LISTING_CHART_RANGES,
  mapRemote,
  type Remote,
} from '@chophien/domain';
import { Figures } from '../../../components/Figures/Figures';
import { Section } from '../../../components/Section/Section';
import { Card } from '../../../primitives/Card/Card';
import { Chip } from '../../../primitives/Chip/Chip';
import { Columns } from '../../../primitives/Columns/Columns';
import { ErrorState } from '../../../primitives/ErrorState/ErrorState';
import { Heading } from '../../../primitives/Heading/Heading';
import { Inline } from '../../../primitives/Inline/Inline';
import { LineChart } from '../../../primitives/LineChart/LineChart';
import { Stack } from '../../../primitives/Stack/Stack';

type Measure = keyof ListingFigures;

const NAMES: Record<Measure, string> = {
  impressions: 'Lượt hiển thị',
  views: 'Lượt xem',
  contacts: 'Liên hệ',
};

interface PerformanceProps {
  days: Remote<readonly ListingDay[]>;
  range: number;
  onRangeChange: (days: number) => void;
}

const totalOf = (days: readonly ListingDay[], measure: Measure) =>
  days.reduce((sum, day) => sum + day[measure], 0);

function tilesOf(days: readonly ListingDay[] | null | undefined) {
  const tile = (measure: Measure, hint: string) => ({
    label: NAMES[measure],
    value: days ? formatNumber(totalOf(days, measure)) : undefined,
    hint,
  });
  const rate = (all: readonly ListingDay[]) => {
    const views = totalOf(all, 'views');
    return views ? Math.round((totalOf(all, 'contacts') / views) * 1000) / 10 : 0;
  };

  return [
    tile('impressions', 'Trong danh sách tin'),
    tile('views', 'Mở trang tin'),
    tile('contacts', 'Xem số, nhắn tin'),
    {
      label: 'Tỷ lệ liên hệ',
      value: days ? `${formatNumber(rate(days))}%` : undefined,
      hint: 'Trên lượt xem',
    },
  ];
}

function DayChart(props: { title: string; days: PerformanceProps['days']; measures: Measure[] }) {
  const data = mapRemote(props.days, (all) => {
    const days = props.measures.some((measure) => totalOf(all, measure) > 0) ? all : [];
    return {
      labels: days.map(({ day }) => `${day.slice(8)}/${day.slice(5, 7)}`),
      series: props.measures.map((measure) => ({
        name: NAMES[measure],
        values: days.map((day) => day[measure]),
      })),
    };
  });

  return (
    <Card>
      <Stack gap={2}>
        <Heading level={3}>{props.title}</Heading>
        <LineChart
          label={`${props.title} theo ngày`}
          labelsHeader="Ngày"
          data={data}
          emptyText="Chưa có số liệu trong thời gian này."
        />
      </Stack>
    </Card>
  );
}

// Impressions run ten times higher than the rest, and would flatten them on one axis.
export function Performance({ days, range, onRangeChange }: PerformanceProps) {
  return (
    <Section title="Hiệu quả">
      <Inline gap={2}>
        {MY_LISTING_CHART_RANGES.map((count) => (
          <Chip key={count} selected={count === range} onPress={() => onRangeChange(count)}>
            {`${count} ngày`}
          </Chip>
        ))}
      </Inline>
      {days.status === 'error' ? (
        <ErrorState level={3} failure={days.failure} onRetry={days.retry} />
      ) : (
        <>
          <Figures items={tilesOf(dataOf(days))} />
          <Columns layout="halves" gap={3}>
            <DayChart title="Lượt xem và liên hệ" days={days} measures={['views', 'contacts']} />
            <DayChart title="Lượt hiển thị" days={days} measures={['impressions']} />
          </Columns>
        </>
      )}
    </Section>
  );
}
