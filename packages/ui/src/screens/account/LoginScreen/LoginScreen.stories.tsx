import { FAILURE_CODE, invalidFields, MESSAGES, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { LoginScreen } from './LoginScreen';

const meta = {
  title: 'Screens/Account/Login',
  component: LoginScreen,
  tags: ['route:/account/login'],
  args: {
    busy: false,
    failure: null,
    registerHref: PATH.register,
    codeHref: `${PATH.login}?method=code`,
    onSubmit: fn(),
  },
  decorators: [inShell({ mobile: 'title', tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoginScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(
      canvas.getByLabelText('Số điện thoại'),
      '0912 345 678{Tab}chợ phiên{Enter}',
    );
    await expect(args.onSubmit).toHaveBeenCalledWith({
      phone: '0912 345 678',
      password: 'chợ phiên',
    });
    await expect(canvas.getByLabelText('Mật khẩu')).toHaveValue('chợ phiên');
  },
};

export const Loading: Story = { args: { busy: true } };

export const Failed: Story = { args: { failure: OFFLINE } };

export const WrongPassword: Story = {
  args: {
    failure: { code: 'wrong_credentials', message: 'Số điện thoại hoặc mật khẩu không đúng.' },
  },
};

export const TooManyTries: Story = {
  args: {
    failure: {
      code: FAILURE_CODE.rateLimited,
      message: 'Bạn đã thử quá nhiều lần. Hãy thử lại sau 15 phút.',
    },
  },
};

export const Invalid: Story = {
  args: {
    failure: invalidFields({
      phone: 'Bạn chưa nhập số điện thoại.',
      password: 'Bạn chưa nhập mật khẩu.',
    }),
  },
  globals: AT_320,
  async play({ canvas }) {
    await waitFor(() => expect(canvas.getByLabelText('Số điện thoại')).toHaveFocus());
  },
};

export const SessionExpired: Story = { args: { notice: MESSAGES.sessionExpired } };

export const Remembered: Story = {
  args: {
    remembered: {
      phones: ['0912345678', '0912000111'],
      busyPhone: null,
      onResume: fn(),
      onForget: fn(),
    },
  },
  async play({ args, canvas, canvasElement, userEvent }) {
    await expect(canvasElement).not.toHaveTextContent('345');
    canvas.getByRole('button', { name: 'Tiếp tục với 0912 *** 678' }).focus();
    await userEvent.keyboard('{Enter}{Tab}{Tab}{Tab}{Enter}');
    await expect(args.remembered?.onResume).toHaveBeenCalledWith('0912345678');
    await expect(args.remembered?.onForget).toHaveBeenCalledWith('0912000111');
  },
};
