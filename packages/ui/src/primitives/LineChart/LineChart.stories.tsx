import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { chartOf, inCard, lastDays, MONTHS, weekly } from '../../stories/chartData';
import { expectNoSidewaysScroll, failed, LOADING } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { LineChart } from './LineChart';

const meta = {
  title: 'Primitives/LineChart',
  component: LineChart,
  args: {
    label: 'Lượt xem trong 30 ngày qua',
    labelsHeader: 'Ngày',
    data: chartOf(lastDays(30), { 'Lượt xem': weekly(30, 820) }),
  },
  decorators: inCard,
  parameters: guide({
    summary:
      'Shows how figures change over time. The values under the pointer or the keyboard cursor are written above the plot, and a summary and a table stand behind "Xem bảng số liệu".',
    use: [
      'For views, contacts, balances and prices over days or months.',
      'For up to four series in the same unit. Each has its own colour, dash and marker.',
    ],
    avoid: [
      'To compare groups, or totals of a few periods: use `BarChart`.',
      'For a single figure: write it.',
    ],
    keyboard: {
      Tab: 'Moves to the plot, then to its table.',
      'Arrow keys': 'Read the previous or next point.',
      'Page Up, Page Down': 'Move by seven points.',
      'Home, End': 'Read the first or last point.',
    },
  }),
} satisfies Meta<typeof LineChart>;
export default meta;

type Story = StoryObj<typeof meta>;

export const OneSeries: Story = {};

export const SeveralSeries: Story = {
  args: {
    label: 'Lượt liên hệ',
    data: chartOf(lastDays(12), {
      'Hiện số': weekly(12, 60),
      'Nhắn tin': weekly(12, 38, 2),
      'Lưu tin': weekly(12, 22, 4),
      'Chia sẻ': weekly(12, 6),
    }),
  },
};

export const PricesWithAGap: Story = {
  args: {
    label: 'Giá nhà tại Quận 7',
    labelsHeader: 'Tháng',
    unit: 'money',
    fromZero: false,
    data: chartOf(MONTHS, {
      'Giá mỗi m²': [92, 94, 93, 96, 95, null, 98, 97.5, 101, 102, 101.5, 104].map(
        (millions) => millions && millions * 1e6,
      ),
    }),
  },
};

export const Negative: Story = {
  args: {
    label: 'Biến động số dư',
    unit: 'money',
    data: chartOf(lastDays(5), { 'Biến động': [500_000, -240_000, -80_000, 200_000, -400_000] }),
  },
};

export const HugeAt320: Story = {
  args: {
    label: 'Tổng giá trị tin đăng',
    unit: 'money',
    data: chartOf(lastDays(90), { 'TỔNG GIÁ TRỊ TIN ĐĂNG': weekly(90, 1.5e12) }),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const SinglePoint: Story = { args: { data: chartOf(lastDays(1), { 'Lượt xem': [3] }) } };

export const AllZero: Story = {
  args: { data: chartOf(lastDays(7), { 'Lượt xem': weekly(7, 0) }) },
};

export const Loading: Story = { args: { data: LOADING } };

export const Empty: Story = {
  args: { data: chartOf([], {}), emptyText: 'Số liệu sẽ có sau khi tin được duyệt.' },
};

export const Failed: Story = { args: { data: failed() } };

export const KeyboardAndPointer: Story = {
  args: Negative.args,
  async play({ canvas, userEvent }) {
    const plot = canvas.getByRole('slider');
    await userEvent.keyboard('{Tab}{Home}{ArrowLeft}{ArrowRight}');
    await expect(plot).toHaveAttribute('aria-valuetext', '12/03: Biến động −240.000 đ');

    const { left, width } = plot.getBoundingClientRect();
    await userEvent.pointer({ target: plot, coords: { clientX: left + width / 2 } });
    await expect(canvas.getByRole('listitem')).toHaveTextContent('Biến động −80.000 đ');
  },
};

export const AsATable: Story = {
  args: Negative.args,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('figure')).toHaveAccessibleDescription(/cao nhất 500.000 đ/);
    await userEvent.click(canvas.getByText('Xem bảng số liệu'));
    await expect(canvas.getByRole('row', { name: '15/03 −400.000 đ' })).toBeVisible();
  },
};
