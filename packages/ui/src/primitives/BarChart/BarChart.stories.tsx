import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { chartOf, inCard, lastDays, MONTHS, weekly } from '../../stories/chartData';
import { expectNoSidewaysScroll, failed, LOADING } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { BarChart } from './BarChart';

const meta = {
  title: 'Primitives/BarChart',
  component: BarChart,
  args: {
    label: 'Chi tiêu theo tháng',
    labelsHeader: 'Tháng',
    unit: 'money',
    data: chartOf(MONTHS, { 'Chi tiêu': weekly(12, 1_200_000) }),
  },
  decorators: inCard,
  parameters: guide({
    summary:
      'Compares amounts between periods or groups. Bars always start at zero. A summary and a table stand behind "Xem bảng số liệu".',
    use: [
      'For totals by month or day, with short labels.',
      '`horizontal`, for named groups such as districts or members.',
      'For up to four series. Each has its own colour and hatch.',
    ],
    avoid: [
      'For a level that moves little, or more than about thirty bars: use `LineChart`.',
      'When people act on each row: use `DataTable`.',
    ],
    keyboard: {
      Tab: 'Moves to the plot, then to its table.',
      'Arrow keys': 'Read the previous or next point.',
      'Page Up, Page Down': 'Move by seven points.',
      'Home, End': 'Read the first or last point.',
    },
  }),
} satisfies Meta<typeof BarChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneSeries: Story = {};

export const SeveralSeries: Story = {
  args: {
    data: chartOf(MONTHS.slice(0, 4), {
      'Tin VIP': weekly(4, 900_000),
      'Đẩy tin': weekly(4, 500_000, 2),
      'Gói thành viên': weekly(4, 400_000, 4),
      'Hồ sơ ứng viên': weekly(4, 200_000),
    }),
  },
};

export const Horizontal: Story = {
  args: {
    label: 'Giá nhà mỗi m² theo quận',
    labelsHeader: 'Quận, huyện',
    horizontal: true,
    data: chartOf(
      ['Quận Phú Nhuận', 'Quận 7', 'Thành phố Thủ Đức', 'Huyện Bình Chánh', 'Huyện Cần Giờ'],
      {
        'Năm 2026': [186e6, 104e6, 88.5e6, 42e6, null],
        'Năm 2025': [171e6, 92e6, 81e6, 43.5e6, 19e6],
      },
    ),
  },
};

export const Negative: Story = {
  args: {
    label: 'Biến động số dư',
    data: chartOf(MONTHS.slice(0, 5), { 'Biến động': [2e6, -640_000, 0, 500_000, -1.2e6] }),
  },
};

export const HorizontalNegativeAt320: Story = {
  args: { ...Negative.args, horizontal: true },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const HugeAt320: Story = {
  args: {
    labelsHeader: 'Ngày',
    data: chartOf(lastDays(30), { 'Giá trị tin đăng': weekly(30, 1.5e12) }),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const SingleBar: Story = { args: { data: chartOf(['T3'], { 'Chi tiêu': [50_000] }) } };

export const AllZero: Story = { args: { data: chartOf(MONTHS, { 'Chi tiêu': weekly(12, 0) }) } };

export const Loading: Story = { args: { data: LOADING } };

export const Empty: Story = {
  args: { data: chartOf([], {}), emptyText: 'Bạn chưa mua dịch vụ nào.' },
};

export const Failed: Story = { args: { data: failed() } };

export const Keyboard: Story = {
  args: Negative.args,
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{ArrowLeft}{ArrowLeft}');
    await expect(canvas.getByRole('slider')).toHaveAttribute('aria-valuetext', 'T3: Biến động 0 đ');
  },
};
