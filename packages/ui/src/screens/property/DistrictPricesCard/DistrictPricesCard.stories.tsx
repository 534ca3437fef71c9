import { APARTMENT_TYPE } from '@chophien/domain';
import { sampleHousePrices } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { atFormWidth } from '../../../stories/atFormWidth';
import { DistrictPricesCard } from './DistrictPricesCard';

const meta = {
  title: 'Screens/Property/DistrictPricesCard',
  component: DistrictPricesCard,
  tags: ['route:/:category'],
  args: { prices: sampleHousePrices() },
  decorators: [atFormWidth],
} satisfies Meta<typeof DistrictPricesCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Sale: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('region')).toHaveTextContent(/104 triệu\/m².*Tăng 14%.*704 tin/);
  },
};

export const ApartmentsToLet: Story = {
  args: { prices: sampleHousePrices(769, 'rent'), propertyType: APARTMENT_TYPE.rent },
  async play({ canvas }) {
    await expect(canvas.getByRole('link')).toHaveAttribute(
      'href',
      '/nha-dat?deal=rent&district_id=769&property_type=2812#gia-nha-dat',
    );
  },
};
