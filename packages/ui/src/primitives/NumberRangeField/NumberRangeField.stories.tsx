import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { withValue } from '../../stories/withValue';
import { NumberRangeField } from './NumberRangeField';

const meta = {
  title: 'Forms/NumberRangeField',
  component: NumberRangeField,
  args: { label: 'Khoảng giá', value: { min: '', max: '' }, onChange: fn() },
  render: withValue(NumberRangeField),
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'A low and a high end, either of which may stay open.',
    use: ['For price, salary and area ranges.'],
    avoid: ['For one figure: use `NumberField` or `MoneyField`.'],
    keyboard: { Tab: 'Moves from the low end to the high end.' },
  }),
} satisfies Meta<typeof NumberRangeField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Money: Story = {
  args: { currency: 'VND' },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('800tr{Tab}1ty2{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith({
      min: '800.000.000',
      max: '1.200.000.000',
    });
  },
};

export const Plain: Story = {
  args: { label: 'Diện tích', unit: 'm²', value: { min: '50', max: '' } },
};

export const Reversed: Story = {
  args: {
    currency: 'VND',
    value: { min: '5.000.000', max: '2.000.000' },
    error: 'Mức “Từ” đang cao hơn mức “Đến”.',
  },
};
