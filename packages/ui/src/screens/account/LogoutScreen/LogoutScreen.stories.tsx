import type { Meta, StoryObj } from '@storybook/react-vite';
import { inShell } from '../../../stories/inShell';
import { LogoutScreen } from './LogoutScreen';

const meta = {
  title: 'Screens/Account/Logout',
  component: LogoutScreen,
  tags: ['route:/account/logout'],
  decorators: [inShell({ account: 'unknown' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LogoutScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = {};
