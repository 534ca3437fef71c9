import { CATEGORY } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { DIRECTORY } from '../../../stories/fixtures';
import { TAN_THUAN_DONG } from '../../../stories/places';
import { AT_320 } from '../../../stories/viewports';
import FilterSheet from './FilterSheet';

const meta = {
  title: 'Screens/Search/FilterSheet',
  component: FilterSheet,
  tags: ['route:/tim-kiem', 'route:/:category'],
  args: {
    filters: {},
    directory: DIRECTORY,
    onApply: fn(),
    onClose: fn(),
  },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof FilterSheet>;
export default meta;

type Story = StoryObj<typeof meta>;

const HOUSES = {
  q: 'sổ hồng',
  category_id: CATEGORY.propertySale,
  city_id: TAN_THUAN_DONG.city_id,
  district_id: TAN_THUAN_DONG.district_id,
  price_min: 3e9,
  price_max: 5e9,
};

const button = (name: string) => screen.getByRole('button', { name });

export const Empty: Story = {};

export const Full: Story = { args: { filters: HOUSES } };

export const OpenedAtThePrice: Story = {
  args: { filters: { category_id: CATEGORY.job }, section: 'price' },
  globals: AT_320,
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}');
    await expect(screen.getByLabelText('Từ')).toHaveFocus();
    await userEvent.click(button('10 - 15 triệu'));
    await userEvent.click(button('Áp dụng'));
    await expect(args.onApply).toHaveBeenCalledWith({
      category_id: CATEGORY.job,
      price_min: 10e6,
      price_max: 15e6,
    });
  },
};

export const AnotherCity: Story = {
  args: { filters: { ...HOUSES, ward_id: TAN_THUAN_DONG.ward_id } },
  async play({ args, userEvent }) {
    await userEvent.clear(screen.getByRole('combobox', { name: 'Tỉnh, thành phố' }));
    await userEvent.keyboard('da{Escape}');
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.clear(screen.getByRole('combobox', { name: 'Tỉnh, thành phố' }));
    await userEvent.keyboard('ha noi{Enter}');
    await userEvent.click(button('Áp dụng'));
    await expect(args.onApply).toHaveBeenCalledTimes(1);
    await expect(args.onApply).toHaveBeenCalledWith({
      ...HOUSES,
      city_id: 1,
      district_id: undefined,
    });
  },
};

export const Reset: Story = {
  args: { filters: HOUSES },
  async play({ args, userEvent }) {
    await userEvent.click(button('Đặt lại'));
    await userEvent.click(button('Áp dụng'));
    await expect(args.onApply).toHaveBeenCalledWith({ q: HOUSES.q });
  },
};

export const PriceInLetters: Story = {
  async play({ args, userEvent }) {
    await userEvent.type(screen.getByLabelText('Đến'), 'rẻ');
    await userEvent.click(button('Áp dụng'));
    await expect(screen.getByLabelText('Đến')).toHaveFocus();
    await expect(screen.getByText(/Giá phải là một số tiền/)).toBeVisible();
    await expect(args.onApply).not.toHaveBeenCalled();
  },
};

export const ReversedRange: Story = {
  async play({ args, userEvent }) {
    await userEvent.type(screen.getByLabelText('Từ'), '5tr{Tab}2tr');
    await userEvent.click(button('Áp dụng'));
    await expect(screen.getByText('Mức “Từ” đang cao hơn mức “Đến”.')).toBeVisible();
    await expect(args.onApply).not.toHaveBeenCalled();
  },
};
