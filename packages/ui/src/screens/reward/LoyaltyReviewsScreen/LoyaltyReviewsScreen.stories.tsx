import { ADMIN_PATH } from '@chophien/domain';
import { sampleLoyaltyReviews } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { LoyaltyReviewsScreen } from './LoyaltyReviewsScreen';

const items = sampleLoyaltyReviews();

const meta = {
  title: 'Screens/Reward/Loyalty reviews',
  component: LoyaltyReviewsScreen,
  tags: ['route:/admin'],
  args: {
    reviews: ready({ items, total: 44 }),
    status: 'unreviewed',
    page: 1,
    onReview: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.loyaltyReviews)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoyaltyReviewsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, args, userEvent }) {
    canvas.getAllByRole('button', { name: 'Xét thưởng' })[0]?.focus();
    await userEvent.keyboard('{Enter}');
    await userEvent.click(await screen.findByRole('radio', { name: 'Tin trùng lặp' }));
    await userEvent.click(screen.getByRole('button', { name: 'Lưu kết quả' }));
    await expect(args.onReview).toHaveBeenCalledWith(items[0]?.classified_id, 3);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const Loading: Story = { args: { reviews: LOADING } };

export const Empty: Story = { args: { reviews: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { reviews: failed() } };
