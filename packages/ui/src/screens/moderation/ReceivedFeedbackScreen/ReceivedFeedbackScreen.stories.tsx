import { ADMIN_PATH } from '@chophien/domain';
import { sampleReceivedFeedback } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { ReceivedFeedbackScreen } from './ReceivedFeedbackScreen';

const succeeds = () => fn(async () => null);

const meta = {
  title: 'Screens/Moderation/Feedback',
  component: ReceivedFeedbackScreen,
  tags: ['route:/admin'],
  args: {
    view: {},
    feedback: ready({ items: sampleReceivedFeedback(), total: 2 }),
    onMark: succeeds(),
  },
  decorators: [inAdmin(ADMIN_PATH.feedback, 'moderator')],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReceivedFeedbackScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getAllByRole('button', { name: 'Đánh dấu đã xử lý' })[1]?.focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onMark).toHaveBeenCalledWith(2, true);
  },
};

export const Loading: Story = { args: { feedback: LOADING } };

export const Empty: Story = { args: { feedback: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { feedback: failed() } };
