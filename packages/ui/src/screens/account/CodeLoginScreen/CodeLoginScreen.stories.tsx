import { ACCOUNT_FAILURE_CODE, OTP_TYPE, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { codeStepArgs, phoneStepArgs, refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { CodeLoginScreen } from './CodeLoginScreen';

const meta = {
  title: 'Screens/Account/Login by code',
  component: CodeLoginScreen,
  tags: ['route:/account/login'],
  args: {
    ...codeStepArgs(),
    ...phoneStepArgs(),
    step: 'phone',
    passwordHref: PATH.login,
    registerHref: PATH.register,
  },
  decorators: [inShell({ mobile: 'title', tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof CodeLoginScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Phone: Story = {
  args: { phone: '' },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Số điện thoại'), '0912345678{Tab}{ArrowRight}');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onSubmitPhone).toHaveBeenCalledWith('0912345678', OTP_TYPE.app);
  },
};

/** With one way to send a code, there is nothing to choose. */
export const UnknownPhone: Story = {
  args: {
    otpTypes: [OTP_TYPE.sms],
    failure: refusal(
      ACCOUNT_FAILURE_CODE.phoneUnknown,
      'phone',
      'Số điện thoại này chưa có tài khoản.',
    ),
  },
  async play({ canvas }) {
    await expect(canvas.queryByRole('radio', { name: 'SMS' })).toBeNull();
    await expect(canvas.getByRole('link', { name: 'Đăng ký tài khoản mới' })).toBeVisible();
  },
};

export const Code: Story = { args: { step: 'code' } };
