import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { inShell } from '../../../stories/inShell';
import { LoyaltyQuestionsScreen } from './LoyaltyQuestionsScreen';

const meta = {
  title: 'Screens/Loyalty/Questions',
  component: LoyaltyQuestionsScreen,
  tags: ['route:/dashboard/loyalty-questions'],
  decorators: [inShell({ dashboard: PATH.loyalty, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoyaltyQuestionsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent }) {
    const question = canvas.getByRole('button', { name: 'Điểm được tính thế nào?' });
    question.focus();
    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(question).toHaveAttribute('aria-expanded', 'true'));
  },
};
