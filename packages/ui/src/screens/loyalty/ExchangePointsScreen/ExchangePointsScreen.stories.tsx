import { LOYALTY_GIFTS, PATH } from '@chophien/domain';
import { SAMPLE_LOYALTY } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { ExchangePointsScreen } from './ExchangePointsScreen';

const gift = LOYALTY_GIFTS.find(({ kind }) => kind === 'coupon');

const meta = {
  title: 'Screens/Loyalty/Exchange',
  component: ExchangePointsScreen,
  tags: ['route:/dashboard/exchange-points'],
  args: {
    offer: ready({ points: SAMPLE_LOYALTY.points, gifts: LOYALTY_GIFTS }),
    onChoose: fn(),
    onConfirm: fn(),
    onClose: fn(),
  },
  decorators: [inShell({ dashboard: PATH.loyalty, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ExchangePointsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getByRole('button', { name: /Thiếu 427 điểm/ })).toBeDisabled();
    canvas.getByRole('button', { name: /Đổi quà.*Mã giảm 10.000 đ/ }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onChoose).toHaveBeenCalledWith(gift);
  },
};

export const Loading: Story = { args: { offer: LOADING } };

export const Empty: Story = { args: { offer: ready({ points: 0, gifts: LOYALTY_GIFTS }) } };

export const Failed: Story = { args: { offer: failed() } };

export const AskingAgainWhileOffline: Story = {
  args: { exchange: gift && { gift, failure: OFFLINE } },
  async play({ userEvent, args }) {
    (await screen.findByRole('button', { name: 'Đổi 200 điểm' })).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Received: Story = {
  args: { exchange: gift && { gift, result: { points: 973, coupon_code: 'CP7KM4XR2H' } } },
};
