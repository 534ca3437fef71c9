import { OTP_FAILURE_CODE, OTP_TYPE, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { codeStepArgs, phoneStepArgs, refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { AddPhoneScreen } from './AddPhoneScreen';

const meta = {
  title: 'Screens/Profile/Add phone',
  component: AddPhoneScreen,
  tags: ['route:/dashboard/profile/phones/add'],
  args: { ...codeStepArgs(), ...phoneStepArgs(), step: 'phone' },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AddPhoneScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Phone: Story = {
  args: { phone: '' },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Số điện thoại'), '0987654321{Enter}');
    await expect(args.onSubmitPhone).toHaveBeenCalledWith('0987654321', OTP_TYPE.sms);
  },
};

export const Failed: Story = {
  args: {
    failure: refusal(
      OTP_FAILURE_CODE.phoneTaken,
      'phone',
      'Số điện thoại này đang được dùng cho một tài khoản.',
    ),
  },
};

export const Code: Story = { args: { step: 'code' } };
