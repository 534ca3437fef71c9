import type { Meta, StoryObj } from '@storybook/react-vite';
import { inAdmin } from '../../../stories/inAdmin';
import { AdminRefusalScreen } from './AdminRefusalScreen';

const meta = {
  title: 'Screens/Staff/Refusal',
  component: AdminRefusalScreen,
  tags: ['route:/admin'],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminRefusalScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NotStaff: Story = { args: { reason: 'not_staff' } };

export const NotAdministrator: Story = {
  args: { reason: 'not_administrator' },
  decorators: [inAdmin('', 'moderator')],
};
