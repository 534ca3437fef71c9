import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { codeStepArgs, phoneStepArgs } from '../../../stories/codeSteps';
import { OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { ForgotPasswordScreen } from './ForgotPasswordScreen';

const meta = {
  title: 'Screens/Account/Forgot password',
  component: ForgotPasswordScreen,
  tags: ['route:/account/forgot-password'],
  args: {
    ...codeStepArgs(),
    ...phoneStepArgs(),
    step: 'phone',
    loginHref: PATH.login,
    registerHref: PATH.register,
    onSubmitPassword: fn(),
  },
  decorators: [inShell({ mobile: 'title', tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ForgotPasswordScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { phone: '' } };

export const NoCodeCanBeSent: Story = { args: { otpTypes: [] } };

export const Loading: Story = { args: { step: 'code', busy: true } };

export const Failed: Story = { args: { step: 'password', failure: OFFLINE } };

export const Full: Story = {
  args: { step: 'password' },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Mật khẩu mới'), 'mat-khau-moi{Enter}');
    await expect(args.onSubmitPassword).toHaveBeenCalledWith('mat-khau-moi');
  },
};
