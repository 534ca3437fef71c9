import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { Figures } from './Figures';

const meta = {
  title: 'Components/Figures',
  component: Figures,
  args: {
    items: [
      { label: 'Tài khoản chính', value: '1.250.000 đ' },
      { label: 'Tài khoản khuyến mãi', value: '40.000 đ', hint: 'Được trừ trước' },
      { label: 'Doanh thu cả năm', value: '128.450.000.000 đ' },
      { label: 'Điểm thưởng' },
    ],
  },
  parameters: guide({
    summary: 'A row of tiles, each with one figure.',
    use: ['At the top of a dashboard page, for the few numbers that sum it up.'],
    avoid: ['For numbers over time: use a chart.', 'For the rows of a bill: use `Facts`.'],
  }),
} satisfies Meta<typeof Figures>;
export default meta;

export const WithOneLoading: StoryObj<typeof meta> = {};
