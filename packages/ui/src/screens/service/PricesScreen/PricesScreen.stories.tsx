import { ADMIN_PATH, DEFAULT_SERVICES, DEFAULT_VAT_RATES, SERVICE } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { PricesScreen } from './PricesScreen';

const [service] = DEFAULT_SERVICES;

const meta = {
  title: 'Screens/Service/Prices',
  component: PricesScreen,
  tags: ['route:/admin'],
  args: {
    services: ready(DEFAULT_SERVICES),
    rates: ready(DEFAULT_VAT_RATES),
    edit: null,
    busy: false,
    failure: null,
    onEdit: fn(),
    onSetPrice: fn(),
    onSetVat: fn(),
    onRemoveVat: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.prices)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PricesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const ChangingPrice: Story = {
  args: { edit: service && { kind: 'price', service } },
  async play({ args, userEvent }) {
    await userEvent.clear(await screen.findByRole('textbox', { name: /Giá một ngày/ }));
    await userEvent.paste('12k');
    await userEvent.keyboard('{Enter}');
    await expect(args.onSetPrice).toHaveBeenCalledWith(SERVICE.vip3, 12_000);
  },
};

export const AddingRate: Story = {
  args: { edit: { kind: 'vat' } },
  async play({ args, userEvent }) {
    (await screen.findByRole('textbox', { name: 'Áp dụng từ ngày' })).focus();
    await userEvent.paste('1/7/2026');
    screen.getByRole('textbox', { name: /^Thuế suất/ }).focus();
    await userEvent.keyboard('5');
    await userEvent.click(screen.getByRole('button', { name: 'Lưu thuế suất' }));
    await expect(args.onSetVat).toHaveBeenCalledWith({ starts_on: '2026-07-01', percent: 5 });
  },
};

export const Loading: Story = { args: { services: LOADING, rates: LOADING } };

export const Failed: Story = { args: { services: failed(), rates: failed() } };
