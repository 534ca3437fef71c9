import { DAY_MS, PATH } from '@chophien/domain';
import { SAMPLE_COUPON, SAMPLE_COUPONS, SAMPLE_NOW } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { CouponsScreen } from './CouponsScreen';

const expires_at = new Date(SAMPLE_NOW + DAY_MS).toISOString();
const lastChance = { ...SAMPLE_COUPON, id: 9, code: 'CUOITUAN', name: 'Cuối tuần', expires_at };

const meta = {
  title: 'Screens/Coupon/Coupons',
  component: CouponsScreen,
  tags: ['route:/dashboard/coupon'],
  args: {
    coupons: ready({ items: [lastChance, ...SAMPLE_COUPONS], total: 4 }),
    counts: { usable: 4, used: 1, expired: 0 },
    status: 'usable',
    page: 1,
    onStatusChange: fn(),
  },
  decorators: [inShell({ dashboard: PATH.coupons, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CouponsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    await expect(canvas.getAllByText('Sắp hết hạn')).toHaveLength(1);
    canvas.getByRole('tab', { selected: true }).focus();
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onStatusChange).toHaveBeenCalledWith('used');
  },
};

export const Loading: Story = { args: { coupons: LOADING, counts: undefined } };

export const Empty: Story = {
  args: { coupons: ready({ items: [], total: 0 }), counts: { usable: 0, used: 0, expired: 0 } },
};

export const Failed: Story = { args: { coupons: failed(), counts: undefined } };

export const UsedAt320: Story = {
  globals: AT_320,
  args: {
    status: 'used',
    coupons: ready({
      items: [{ ...SAMPLE_COUPON, code: 'MUNGNAMMOIBINHNGO026', status: 'used', uses_left: 0 }],
      total: 1,
    }),
  },
  play: expectNoSidewaysScroll,
};
