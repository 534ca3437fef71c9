import { ACCOUNT_FAILURE_CODE } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { expectNoSidewaysScroll, OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ConfirmEmailScreen } from './ConfirmEmailScreen';

const meta = {
  title: 'Screens/Account/Confirm e-mail',
  component: ConfirmEmailScreen,
  tags: ['route:/account/confirm-email'],
  args: { linkMissing: false, busy: false, failure: null, confirmed: null, onConfirm: fn() },
  decorators: [inShell({ mobile: 'title', tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ConfirmEmailScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Asking: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Xác nhận e-mail' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onConfirm).toHaveBeenCalledOnce();
  },
};

export const Failed: Story = { args: { failure: OFFLINE } };

export const LinkUsed: Story = {
  args: {
    failure: {
      code: ACCOUNT_FAILURE_CODE.linkInvalid,
      message: 'Liên kết đã hết hạn hoặc đã được dùng.',
    },
  },
};

export const Confirmed: Story = {
  args: { confirmed: 'nguyen.thi.phuong.thao.batdongsan.quan7@congtyrattendai.example.com' },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
