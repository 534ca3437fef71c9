import { ACCOUNT_FAILURE_CODE, PATH } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { ChangePasswordScreen } from './ChangePasswordScreen';

const meta = {
  title: 'Screens/Profile/Change password',
  component: ChangePasswordScreen,
  tags: ['route:/dashboard/profile/change-password'],
  args: { phone: SAMPLE_SELF.phone, busy: false, failure: null, onSubmit: fn() },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ChangePasswordScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Mật khẩu hiện tại'), 'cu');
    await userEvent.type(canvas.getByLabelText('Mật khẩu mới'), 'moi-hon{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledWith({
      current_password: 'cu',
      password: 'moi-hon',
    });
  },
};

export const Loading: Story = { args: { busy: true } };

export const Failed: Story = {
  args: {
    failure: refusal(
      ACCOUNT_FAILURE_CODE.wrongPassword,
      'current_password',
      'Mật khẩu không đúng.',
    ),
  },
};
