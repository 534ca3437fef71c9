import type { Pricing } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Price } from './Price';

const house: Pricing = { price: 4_850_000_000, price_unit: 'total', currency: 'VND', salary: null };

const meta = {
  title: 'Components/Price',
  component: Price,
  args: { of: house },
  parameters: guide({
    summary: "A listing's price or salary in Vietnamese units.",
    use: ['Wherever a listing shows its price.'],
    avoid: ['For wallet amounts, which are always exact: use `formatExactPrice`.'],
  }),
} satisfies Meta<typeof Price>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Short: Story = {};

export const Exact: Story = {
  args: { size: 'large', exact: true, of: { ...house, price: 1_500_000_000_000 } },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('1.500 tỷ1.500.000.000.000 đ');
  },
};

export const Rent: Story = { args: { of: { ...house, price: 6_500_000, price_unit: 'month' } } };

export const Salary: Story = {
  args: {
    exact: true,
    of: { ...house, price: 7e6, price_unit: 'month', salary: { min: 7e6, max: 1e7 } },
  },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/^7 - 10 triệu\/tháng$/);
  },
};

export const Negotiable: Story = { args: { exact: true, of: { ...house, price: null } } };
