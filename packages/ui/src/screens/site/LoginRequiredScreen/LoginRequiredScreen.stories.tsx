import { MESSAGES, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, within } from 'storybook/test';
import { inShell } from '../../../stories/inShell';
import { LoginRequiredScreen } from './LoginRequiredScreen';

const meta = {
  title: 'Screens/Site/LoginRequired',
  component: LoginRequiredScreen,
  args: { loginHref: `${PATH.login}?returnUrl=%2Fdang-tin` },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoginRequiredScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Guest: Story = {
  async play({ args, canvas }) {
    const screen = within(canvas.getByRole('main'));
    await expect(screen.getByRole('heading')).toHaveTextContent(MESSAGES.notLoggedIn);
    await expect(screen.getByRole('link')).toHaveAttribute('href', args.loginHref);
  },
};

export const Loading: Story = { args: { checking: true } };
