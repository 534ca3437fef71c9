import { CATEGORY } from '@chophien/domain';
import { brandsOf } from '@chophien/domain/catalog';
import { sampleFilterConfig, sampleFilterValues } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, within } from 'storybook/test';
import { useSampleChoices } from '../../../stories/filterChoices';
import { DIRECTORY, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { TAN_THUAN_DONG } from '../../../stories/places';
import { AT_320 } from '../../../stories/viewports';
import FilterSheet from './FilterSheet';

const meta = {
  title: 'Screens/Search/FilterSheet',
  component: FilterSheet,
  tags: ['route:/tim-kiem', 'route:/:category'],
  args: { filters: {}, directory: DIRECTORY, onApply: fn(), onClose: fn() },
  render: function WithSamples(args) {
    return <FilterSheet choices={useSampleChoices()} {...args} />;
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
const CARS = { category_id: CATEGORY.car };
const SHOW = /^Xem (\S+ tin|kết quả)$/;

const button = (name: string | RegExp) => screen.getByRole('button', { name });
const idOf = (parent = 0, name = '') => brandsOf(parent)?.find((it) => it.name === name)?.id;
const retry = fn();

export const Empty: Story = {};

export const Full: Story = { args: { filters: { ...HOUSES, legal_status: 1 } } };

export const Loading: Story = {
  args: { filters: CARS, choices: { config: LOADING, values: LOADING, onAsk: fn() } },
};

export const Failed: Story = {
  args: {
    filters: CARS,
    choices: { config: failed(OFFLINE, retry), values: failed(OFFLINE), onAsk: fn() },
  },
  async play({ args, userEvent }) {
    await userEvent.click(button('Thử lại'));
    await expect(retry).toHaveBeenCalledOnce();
    await userEvent.type(screen.getByLabelText('Đến'), '500tr');
    await userEvent.click(button(SHOW));
    await expect(args.onApply).toHaveBeenCalledWith({ ...CARS, price_max: 5e8 });
  },
};

export const BrandThenModel: Story = {
  args: { filters: CARS },
  async play({ args, userEvent }) {
    const brand_id = idOf(CATEGORY.car, 'Ford');
    const [model] = brandsOf(brand_id ?? 0) ?? [];
    const model_id = model?.id;
    await userEvent.click(button(/^Ford/));
    await userEvent.click(button(`${model?.name} (93)`));
    await userEvent.click(button('Xem 137 tin'));
    await expect(args.onApply).toHaveBeenLastCalledWith({ ...CARS, brand_id, model_id });

    const brands = within(screen.getByRole('group', { name: 'Hãng xe' }));
    await userEvent.click(brands.getByRole('button', { name: /^Xem tất cả \d+/ }));
    await userEvent.type(screen.getByLabelText('Tìm hãng xe'), 'kia');
    await userEvent.keyboard('{Tab}{Enter}');
    await userEvent.click(button(SHOW));
    const kia = idOf(CATEGORY.car, 'Kia');
    await expect(args.onApply).toHaveBeenLastCalledWith({ ...CARS, brand_id: kia });
  },
};

export const GroupedLowerBounds: Story = {
  args: {
    filters: { category_id: CATEGORY.property },
    only: 'property_type',
    choices: {
      config: ready(sampleFilterConfig(CATEGORY.property)),
      values: ready({
        ...sampleFilterValues({ category_id: CATEGORY.property }),
        total: 1000,
        total_is_exact: false,
        counts_are_exact: false,
      }),
      onAsk: fn(),
    },
  },
  async play() {
    await expect(button('Xem 1.000+ tin')).toBeVisible();
    await expect(screen.getByRole('group', { name: 'Cho thuê nhà đất' })).toHaveTextContent(
      /Phòng trọ \(\d+\+\)/,
    );
  },
};

export const SalaryAlone: Story = {
  args: { filters: { category_id: CATEGORY.job }, only: 'price' },
  globals: AT_320,
  async play({ args, userEvent }) {
    await userEvent.click(button('10 - 15 triệu'));
    await userEvent.click(button(SHOW));
    await expect(args.onApply).toHaveBeenCalledWith({
      category_id: CATEGORY.job,
      price_min: 10e6,
      price_max: 15e6,
    });
  },
};

export const AnotherCity: Story = {
  args: { filters: { ...HOUSES, ward_id: TAN_THUAN_DONG.ward_id }, only: 'ward_id' },
  async play({ args, userEvent }) {
    await userEvent.clear(screen.getByRole('combobox', { name: 'Tỉnh, thành phố' }));
    await userEvent.keyboard('da{Escape}');
    await expect(args.onClose).not.toHaveBeenCalled();
    await userEvent.clear(screen.getByRole('combobox', { name: 'Tỉnh, thành phố' }));
    await userEvent.keyboard('ha noi{Enter}');
    await userEvent.click(button(SHOW));
    const { district_id, ...others } = HOUSES;
    await expect(args.onApply).toHaveBeenCalledTimes(1);
    await expect(args.onApply).toHaveBeenCalledWith({ ...others, city_id: 1 });
  },
};

export const NewAddress: Story = {
  args: { filters: { city_id: 79, district_id: 778 }, only: 'city_id' },
  async play({ args, userEvent }) {
    await userEvent.click(screen.getByRole('radio', { name: 'Địa chỉ mới' }));
    await userEvent.type(screen.getByRole('combobox', { name: 'Phường, xã' }), 'tan thuan{Enter}');
    await userEvent.click(button(SHOW));
    await expect(args.onApply).toHaveBeenCalledWith({
      new_province_id: 79,
      new_ward_id: TAN_THUAN_DONG.new_ward_id,
    });
  },
};

export const AnotherCategory: Story = {
  args: { filters: { ...HOUSES, legal_status: 1, area_min: 52.5 }, only: 'category_id' },
  async play({ args, userEvent }) {
    await userEvent.click(button(/Danh mục con/));
    await userEvent.click(screen.getByRole('option', { name: 'Cho thuê nhà đất' }));
    await userEvent.click(await screen.findByRole('button', { name: SHOW }));
    const { price_min, price_max, ...kept } = HOUSES;
    await expect(args.onApply).toHaveBeenCalledWith({
      ...kept,
      category_id: CATEGORY.propertyRent,
      area_min: 52.5,
    });
  },
};

export const Reset: Story = {
  args: { filters: HOUSES },
  async play({ args, userEvent }) {
    await userEvent.click(button('Đặt lại'));
    await userEvent.click(button(SHOW));
    await expect(args.onApply).toHaveBeenCalledWith({ q: HOUSES.q });
  },
};

export const PriceInLetters: Story = {
  async play({ args, userEvent }) {
    await userEvent.type(screen.getByLabelText('Đến'), 'rẻ');
    await userEvent.click(button(SHOW));
    await expect(screen.getByLabelText('Đến')).toHaveFocus();
    await expect(screen.getByText(/Giá phải là một số tiền/)).toBeVisible();
    await expect(args.onApply).not.toHaveBeenCalled();
  },
};

export const ReversedRange: Story = {
  args: { filters: { category_id: CATEGORY.propertyRent }, only: 'area' },
  async play({ args, userEvent }) {
    await userEvent.type(screen.getByLabelText('Từ'), '80{Tab}52,5');
    await userEvent.click(button(SHOW));
    await expect(args.onApply).toHaveBeenCalledWith({
      category_id: CATEGORY.propertyRent,
      area_min: 52.5,
      area_max: 80,
    });
  },
};
