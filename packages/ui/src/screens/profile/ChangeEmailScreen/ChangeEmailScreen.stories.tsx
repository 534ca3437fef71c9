import { PATH, PROFILE_FAILURE_CODE } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { codeStepArgs, refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { ChangeEmailScreen } from './ChangeEmailScreen';

const meta = {
  title: 'Screens/Profile/Change e-mail',
  component: ChangeEmailScreen,
  tags: ['route:/dashboard/profile/change-email'],
  args: { ...codeStepArgs(), current: SAMPLE_SELF.email, sentTo: null, onSubmitEmail: fn() },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ChangeEmailScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  args: { current: null },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByLabelText('Địa chỉ e-mail mới'), 'an@example.com{Enter}');
    await expect(args.onSubmitEmail).toHaveBeenCalledWith('an@example.com');
  },
};

export const Failed: Story = {
  args: {
    failure: refusal(
      PROFILE_FAILURE_CODE.emailTaken,
      'email',
      'Địa chỉ e-mail này đang được dùng cho một tài khoản.',
    ),
  },
};

export const Code: Story = { args: { sentTo: 'an.moi@example.com' } };

export const NoMailCanBeSent: Story = { args: { unavailable: true } };
