import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_MANAGED_USERS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { ManagedUsersScreen } from './ManagedUsersScreen';

const meta = {
  title: 'Screens/Staff/Users',
  component: ManagedUsersScreen,
  tags: ['route:/admin'],
  args: {
    users: ready({ items: SAMPLE_MANAGED_USERS, total: 47 }),
    query: '',
    group: 'all',
    page: 1,
    onNavigate: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.users)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ManagedUsersScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByLabelText('Tìm người dùng').focus();
    await userEvent.paste(' hong nhung ');
    await userEvent.keyboard('{Enter}');
    await expect(args.onNavigate).toHaveBeenCalledWith('/admin/users?q=hong+nhung');
  },
};

export const Loading: Story = { args: { users: LOADING } };

export const Failed: Story = { args: { users: failed() } };

export const Empty: Story = { args: { query: 'Nhung', users: ready({ items: [], total: 0 }) } };
