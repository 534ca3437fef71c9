import { invalidFields, OTP_FAILURE_CODE, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, within } from 'storybook/test';
import { phoneStepArgs, refusal } from '../../../stories/codeSteps';
import { OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { RegisterScreen, type RegisterScreenProps } from './RegisterScreen';

const meta = {
  title: 'Screens/Account/Register',
  component: RegisterScreen,
  tags: ['route:/account/register'],
  args: {
    step: 'phone',
    ...phoneStepArgs(),
    busy: false,
    failure: null,
    resendSeconds: 0,
    loginHref: PATH.login,
    onAskForLink: fn(),
    onSubmitCode: fn(),
    onResend: fn(),
    onChangePhone: fn(),
    onSubmitProfile: fn(),
  },
  decorators: [inShell({ mobile: 'title', tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof RegisterScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { phone: '' } };

export const Loading: Story = { args: { busy: true } };

export const Failed: Story = { args: { failure: OFFLINE } };

export const PhoneTaken: Story = {
  args: {
    failure: refusal(OTP_FAILURE_CODE.phoneTaken, 'phone', 'Số điện thoại này đã có tài khoản.'),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: /tài khoản đã có/ })).toHaveAttribute(
      'href',
      PATH.login,
    );
  },
};

export const Code: Story = {
  args: { step: 'code', resendSeconds: 42, outboxHref: '/dev/outbox' },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('button', { name: /Gửi lại/ })).toBeDisabled();
    await userEvent.keyboard('048159');
    await expect(args.onSubmitCode).toHaveBeenCalledTimes(1);
    await expect(args.onSubmitCode).toHaveBeenCalledWith('048159');
  },
};

export const WrongCode: Story = {
  args: {
    step: 'code',
    resendSeconds: 17,
    failure: refusal(OTP_FAILURE_CODE.wrong, 'code', 'Mã không đúng. Bạn còn 4 lần thử.'),
  },
  globals: AT_320,
};

export const ExpiredCode: Story = {
  args: {
    step: 'code',
    failure: refusal(OTP_FAILURE_CODE.expired, 'code', 'Mã đã hết hạn. Bạn hãy lấy mã mới.'),
  },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Gửi lại mã' }));
    await expect(args.onResend).toHaveBeenCalled();
  },
};

export const WeakPassword: Story = {
  args: { step: 'profile', failure: invalidFields({ password: 'Mật khẩu cần ít nhất 8 ký tự.' }) },
};

export const NoConsent: Story = {
  args: {
    step: 'profile',
    failure: invalidFields({
      consent: 'Bạn cần đồng ý với điều khoản và chính sách bảo mật để tạo tài khoản.',
    }),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('checkbox', { name: /Tôi đồng ý/ })).not.toBeChecked();
    await expect(
      within(canvas.getByRole('main')).getByRole('link', { name: /^Điều khoản/ }),
    ).toHaveAttribute('href', '/account/policy/dieu-khoan');
  },
};

export const LinkSent: Story = {
  args: { step: 'link', resendSeconds: 42, outboxHref: '/dev/outbox' },
};

export const CheckingLink: Story = { args: { step: 'checking' } };

export const LinkUsed: Story = {
  args: {
    phone: '',
    failure: { code: 'link_invalid', message: 'Liên kết đã hết hạn hoặc đã được dùng.' },
  },
};

/** Sends the user back for a new code after the profile, as an expired proof does. */
function SentBackForACode(props: RegisterScreenProps) {
  const [step, setStep] = useState(props.step);
  return (
    <RegisterScreen
      {...props}
      step={step}
      onSubmitProfile={() => setStep('code')}
      onSubmitCode={() => setStep('profile')}
    />
  );
}

// By the buttons: removing a field that was just typed in makes user-event re-enter React's commit.
export const Full: Story = {
  args: { step: 'profile' },
  render: (args) => <SentBackForACode {...args} />,
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Họ và tên'), 'Đỗ Thị Lan{Tab}cho-phien');
    await userEvent.click(canvas.getByRole('button', { name: 'Tạo tài khoản' }));
    await expect(await canvas.findByLabelText('Mã xác thực')).toHaveFocus();
    await userEvent.click(canvas.getByRole('button', { name: 'Xác nhận' }));
    await expect(await canvas.findByRole('heading', { name: 'Hoàn tất đăng ký' })).toHaveFocus();
    await expect(canvas.getByLabelText('Họ và tên')).toHaveValue('Đỗ Thị Lan');
    await expect(canvas.getByLabelText('Mật khẩu')).toHaveValue('cho-phien');
  },
};
