import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { ErrorScreen } from './ErrorScreen';

const meta = {
  title: 'Screens/Site/Error',
  component: ErrorScreen,
  args: { onRetry: fn() },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ErrorScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Failed: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Thử lại' }));
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const Offline: Story = { args: { failure: OFFLINE } };
