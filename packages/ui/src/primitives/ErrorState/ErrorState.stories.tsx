import { MESSAGES } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { OFFLINE, SERVER_FAILURE } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { ErrorState } from './ErrorState';

const meta = {
  title: 'Primitives/ErrorState',
  component: ErrorState,
  args: { failure: SERVER_FAILURE, onRetry: fn() },
  parameters: guide({
    summary: 'Says what went wrong, and offers to try again.',
    use: ['In place of content that could not be loaded.'],
    avoid: ['For a form that was refused: use `Alert`, and keep the form.'],
    keyboard: { 'Enter, Space': 'Presses "Thử lại".' },
  }),
} satisfies Meta<typeof ErrorState>;
export default meta;

type Story = StoryObj<typeof meta>;

export const ServerError: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent(MESSAGES.generalError);
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onRetry).toHaveBeenCalledOnce();
  },
};

export const Offline: Story = { args: { failure: OFFLINE } };
