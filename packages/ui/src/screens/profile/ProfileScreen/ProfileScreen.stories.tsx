import { OTP_TYPE, PATH, USER_TYPE } from '@chophien/domain';
import { SAMPLE_LOGINS, SAMPLE_PHONES, SAMPLE_SELF, samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ProfileScreen } from './ProfileScreen';

const meta = {
  title: 'Screens/Profile/Overview',
  component: ProfileScreen,
  tags: ['route:/dashboard/profile'],
  args: {
    self: { ...SAMPLE_SELF, avatar_url: samplePhoto(1).url },
    phones: ready(SAMPLE_PHONES),
    secondFactor: ready({ enabled: false, type: null }),
    logins: ready(SAMPLE_LOGINS),
    otpTypes: Object.values(OTP_TYPE),
    exporting: false,
    onSetMainPhone: fn(),
    onRemovePhone: fn(),
    onSetSecondFactor: fn(),
    onEndLogin: fn(),
    onExport: fn(),
    onDeleteAccount: fn(),
  },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ProfileScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: { secondFactor: ready({ enabled: true, type: OTP_TYPE.sms }) },
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: /Đặt làm số chính/ }).focus();
    await userEvent.keyboard('{Enter}{Tab}{Enter}');
    await expect(args.onSetMainPhone).toHaveBeenCalledWith('0900000011');
    await expect(args.onRemovePhone).toHaveBeenCalledWith('0900000011');
    await userEvent.click(canvas.getByRole('button', { name: /khỏi Zalo/ }));
    await expect(args.onEndLogin).toHaveBeenCalledWith(1);
  },
};

/** A new account. Its only phone cannot be removed. */
export const Empty: Story = {
  args: {
    self: { ...SAMPLE_SELF, email: null, description: '', user_type_id: USER_TYPE.basic },
    phones: ready(SAMPLE_PHONES.slice(0, 1)),
    logins: ready(SAMPLE_LOGINS.slice(0, 1)),
  },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: /Xóa số/ })).toBeNull();
  },
};

export const Loading: Story = { args: { phones: LOADING, secondFactor: LOADING, logins: LOADING } };

export const Failed: Story = {
  args: { phones: failed(), secondFactor: failed(), logins: failed() },
};

export const LongTexts: Story = {
  args: {
    self: {
      ...SAMPLE_SELF,
      full_name: 'Công Tằng Tôn Nữ Nguyễn Thị Hoàng Phương Thảo Nguyên',
      email: 'nguyen.thi.phuong.thao.batdongsan.quan7@congtyrattendai.example.com',
      description: `https://example.com/${'nha-dat-quan-7'.replaceAll('-', '').repeat(8)}`,
    },
    secondFactor: ready({ enabled: true, type: OTP_TYPE.email }),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const ChoosingSecondFactor: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Bật xác thực hai bước' }));
    await expect(await screen.findByRole('radio', { name: /^SMS/ })).toBeChecked();
  },
};

export const SecondFactorNeedsEmail: Story = {
  args: Empty.args,
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Bật xác thực hai bước' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('cần thêm e-mail trước');
  },
};

export const Deleting: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Xóa tài khoản' }));
    await expect(await screen.findByRole('dialog')).toHaveTextContent('không thể khôi phục');
    await expect(args.onDeleteAccount).not.toHaveBeenCalled();
  },
};
