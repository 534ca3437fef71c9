import { CATEGORY, FAILURE_CODE, PATH } from '@chophien/domain';
import { sampleListing } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { inShell } from '../../../stories/inShell';
import { GuestMessageDialog } from './GuestMessageDialog';

const meta = {
  title: 'Screens/Inbox/Guest message',
  component: GuestMessageDialog,
  args: {
    listing: sampleListing({ category_id: CATEGORY.motorbike, subcategory_id: null }),
    loginHref: PATH.login,
    busy: false,
    failure: null,
    sent: false,
    onSubmit: fn(),
    onClose: fn(),
  },
  decorators: [inShell({ tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof GuestMessageDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Writing: Story = {
  async play({ args, userEvent }) {
    await userEvent.type(await screen.findByLabelText('Họ và tên'), 'Kim Ngân{Tab}0912 345 678');
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      name: 'Kim Ngân',
      contact: '0912 345 678',
      text: 'Xe còn không bạn?',
    });
  },
};

export const Refused: Story = {
  args: {
    failure: {
      code: FAILURE_CODE.rateLimited,
      message: 'Bạn đã gửi nhiều tin nhắn khi chưa đăng nhập. Bạn hãy thử lại sau 40 phút.',
    },
  },
};

export const Sent: Story = { args: { sent: true } };
