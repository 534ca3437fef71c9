import { ADMIN_PATH } from '@chophien/domain';
import {
  SAMPLE_AUDIT_ENTRIES,
  SAMPLE_LISTING_BRIEFS,
  SAMPLE_MANAGED_USER,
  SAMPLE_SUSPENSION,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor, within } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AT_320 } from '../../../stories/viewports';
import { ManagedUserScreen } from './ManagedUserScreen';

const meta = {
  title: 'Screens/Staff/User',
  component: ManagedUserScreen,
  tags: ['route:/admin'],
  args: {
    user: ready(SAMPLE_MANAGED_USER),
    listings: ready({ items: SAMPLE_LISTING_BRIEFS, total: 3 }),
    page: 1,
    viewer: { id: 9, role: 'administrator' },
    onSuspend: fn(async () => null),
    onLift: fn(async () => null),
    onChangeRole: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.users)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ManagedUserScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Khóa tài khoản' }).focus();
    await userEvent.keyboard('{Enter}');
    const dialog = within(await screen.findByRole('dialog'));
    dialog.getByLabelText('Lý do').focus();
    await userEvent.paste('Đăng tin lừa đảo');
    dialog.getByRole('button', { name: 'Khóa tài khoản' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onSuspend).toHaveBeenCalledWith('Đăng tin lừa đảo');
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const SuspendedStaffSeenByModerator: Story = {
  globals: AT_320,
  args: {
    viewer: { id: 8, role: 'moderator' },
    user: ready({
      ...SAMPLE_MANAGED_USER,
      role: 'moderator',
      suspension: SAMPLE_SUSPENSION,
      last_seen_at: null,
      history: SAMPLE_AUDIT_ENTRIES.slice(0, 1),
    }),
    listings: ready({ items: [], total: 0 }),
  },
  async play({ canvas }) {
    await expect(canvas.queryByRole('button', { name: /Mở khóa|Đổi vai trò/ })).toBeNull();
    await expectNoSidewaysScroll();
  },
};

export const Loading: Story = { args: { user: LOADING } };

export const Failed: Story = { args: { user: failed() } };
