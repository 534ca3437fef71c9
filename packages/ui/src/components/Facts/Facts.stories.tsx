import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { Facts } from './Facts';

const meta = {
  title: 'Components/Facts',
  component: Facts,
  args: {
    items: [
      { label: 'VIP 1 trong 7 ngày, cho tin đang hiển thị ở Bất động sản', value: '280.000 đ' },
      { label: 'Ưu đãi hạng Bạc', value: '−11.200 đ' },
      { label: 'Tổng cộng', value: '268.800 đ', strong: true },
    ],
  },
  parameters: guide({
    summary: 'Rows of a label and its value, as in a bill.',
    use: ['For a quote, a receipt or the details of one record.'],
    avoid: ['For many records with the same fields: use `DataTable`.'],
  }),
} satisfies Meta<typeof Facts>;
export default meta;

export const Bill: StoryObj<typeof meta> = {};
