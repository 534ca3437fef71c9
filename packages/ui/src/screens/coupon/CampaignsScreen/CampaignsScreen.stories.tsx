import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_CAMPAIGNS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { CampaignsScreen } from './CampaignsScreen';

const TAKEN = 'Mã TET2026 đã có. Bạn hãy chọn mã khác.';

const meta = {
  title: 'Screens/Coupon/Campaigns',
  component: CampaignsScreen,
  tags: ['route:/admin'],
  args: {
    campaigns: ready({ items: SAMPLE_CAMPAIGNS, total: SAMPLE_CAMPAIGNS.length }),
    q: '',
    page: 1,
    hrefOf: (page) => `${ADMIN_PATH.coupons}?page=${page}`,
    onSearch: fn(),
    onSave: fn(async () => ({
      code: 'coupon_code_taken',
      message: TAKEN,
      fields: { code: TAKEN },
    })),
    onToggle: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.coupons)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CampaignsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { campaigns: LOADING } };

export const Empty: Story = { args: { campaigns: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { campaigns: failed() } };

export const CodeTaken: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Tạo mã' }).focus();
    await userEvent.keyboard('{Enter}');
    const typed = { Mã: 'tết 2026', 'Tên chương trình': 'Lì xì Tết', 'Mức giảm': '15' };
    for (const [label, text] of Object.entries(typed)) {
      (await screen.findByRole('textbox', { name: new RegExp(`^${label}`) })).focus();
      await userEvent.paste(text);
    }
    screen.getByRole('button', { name: 'Lưu mã' }).focus();
    await userEvent.keyboard('{Enter}');

    await expect(await screen.findByText(TAKEN)).toBeInTheDocument();
    await expect(args.onSave).toHaveBeenCalledWith(
      expect.objectContaining({ code: 'TET2026', value: 15, per_user_limit: 1 }),
      undefined,
    );
  },
};
