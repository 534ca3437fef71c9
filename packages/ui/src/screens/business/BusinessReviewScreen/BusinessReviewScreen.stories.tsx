import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_REVIEWED_BUSINESS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { BusinessReviewScreen } from './BusinessReviewScreen';

const meta = {
  title: 'Screens/Business/Review',
  component: BusinessReviewScreen,
  tags: ['route:/admin'],
  args: { business: ready(SAMPLE_REVIEWED_BUSINESS), onDecide: fn(async () => null) },
  decorators: [inAdmin(ADMIN_PATH.businesses)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof BusinessReviewScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    const reason = 'Tên chưa khớp với đăng ký.';
    canvas.getByRole('button', { name: 'Từ chối' }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('textbox', { name: 'Lý do' })).focus();
    await userEvent.paste(reason);
    screen.getByRole('button', { name: 'Từ chối hồ sơ' }).focus();
    await userEvent.keyboard('{Enter}');

    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    await expect(args.onDecide).toHaveBeenCalledWith({ decision: 'reject', version: 4, reason });
  },
};

export const Loading: Story = { args: { business: LOADING } };

export const Failed: Story = { args: { business: failed() } };

export const CodeTaken: Story = {
  args: {
    business: ready({
      ...SAMPLE_REVIEWED_BUSINESS,
      verified: null,
      code_holder: { id: 3, name: 'Công ty TNHH Sen Vàng' },
    }),
  },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: 'Duyệt' })).toBeNull();
  },
};
