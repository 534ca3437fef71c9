import { OTP_FAILURE_CODE } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { codeStepArgs, refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { SecondFactorScreen } from './SecondFactorScreen';

const meta = {
  title: 'Screens/Account/Second factor',
  component: SecondFactorScreen,
  tags: ['route:/account/login'],
  args: { ...codeStepArgs(), to: 'mi***@example.com' },
  decorators: [inShell({ mobile: 'title', tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SecondFactorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ByEmail: Story = {
  async play({ args, userEvent }) {
    await userEvent.paste('Mã của bạn là 048159, có hiệu lực trong 5 phút.');
    await expect(args.onSubmitCode).toHaveBeenCalledWith('048159');
  },
};

export const WrongCode: Story = {
  args: {
    to: '0912 *** 678',
    resendSeconds: 3300,
    failure: refusal(OTP_FAILURE_CODE.wrong, 'code', 'Mã xác thực không đúng. Bạn còn 4 lần thử.'),
  },
  globals: AT_320,
};
