import { ACCOUNT_FAILURE_CODE, OTP_TYPE, PATH } from '@chophien/domain';
import { SAMPLE_SELF } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { codeStepArgs, refusal } from '../../../stories/codeSteps';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { AuthorizeDialog } from './AuthorizeDialog';

const meta = {
  title: 'Screens/Profile/Authorise a change',
  component: AuthorizeDialog,
  tags: ['route:/dashboard/profile'],
  args: {
    ...codeStepArgs(),
    title: 'Xóa số 0900 000 011',
    self: SAMPLE_SELF,
    otpTypes: Object.values(OTP_TYPE),
    sentBy: null,
    onSubmitPassword: fn(),
    onAskForCode: fn(),
    onClose: fn(),
  },
  decorators: [inShell({ mobile: 'title', dashboard: PATH.profile, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AuthorizeDialog>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Password: Story = {
  async play({ args, userEvent }) {
    await userEvent.type(await screen.findByLabelText('Mật khẩu'), 'bi-mat{Enter}');
    await expect(args.onSubmitPassword).toHaveBeenCalledWith('bi-mat');
    await userEvent.click(screen.getByRole('button', { name: 'E-mail' }));
    await expect(args.onAskForCode).toHaveBeenCalledWith(OTP_TYPE.email);
  },
};

/** An account without an e-mail address is not offered a code there. */
export const WrongPassword: Story = {
  args: {
    self: { ...SAMPLE_SELF, email: null },
    failure: refusal(ACCOUNT_FAILURE_CODE.wrongPassword, 'password', 'Mật khẩu không đúng.'),
  },
  globals: AT_320,
  async play() {
    await expect(await screen.findByRole('button', { name: 'SMS' })).toBeEnabled();
    await expect(screen.queryByRole('button', { name: 'E-mail' })).toBeNull();
  },
};

export const Code: Story = { args: { sentBy: OTP_TYPE.email } };
