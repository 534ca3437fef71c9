import { type Failure, PATH } from '@chophien/domain';
import { sampleNotifications } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { NotificationsScreen } from './NotificationsScreen';

const items = sampleNotifications();
const none = ready({ items: [], total: 0, unread: 0 });

const meta = {
  title: 'Screens/Notification/Notifications',
  component: NotificationsScreen,
  tags: ['route:/account/notification'],
  args: {
    notifications: ready({ items, total: 47, unread: 3 }),
    page: 1,
    unreadOnly: false,
    onFilter: fn(),
    onRead: fn(),
    onReadAll: fn(),
    onDelete: fn(async (): Promise<Failure | null> => null),
  },
  decorators: [inShell({ dashboard: PATH.notifications, mobileFooter: false, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NotificationsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const ByKeyboard: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Đọc hết' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onReadAll).toHaveBeenCalledOnce();

    canvas.getByRole('tab', { name: 'Tất cả' }).focus();
    await userEvent.keyboard('{ArrowRight}{Enter}');
    await expect(args.onFilter).toHaveBeenCalledWith(true);
  },
};

export const Loading: Story = { args: { notifications: LOADING } };

export const Empty: Story = { args: { notifications: none } };

export const Failed: Story = { args: { notifications: failed() } };

export const AllRead: Story = { args: { notifications: none, unreadOnly: true } };

export const DeletingFails: Story = {
  args: { onDelete: fn(async (): Promise<Failure | null> => OFFLINE) },
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: /^Xóa thông báo: Tin bạn đã lưu/ }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('button', { name: 'Xóa thông báo' })).focus();
    await userEvent.keyboard('{Enter}');

    await expect(args.onDelete).toHaveBeenCalledWith(items[0]?.id);
    await waitFor(() => expect(screen.getByText(OFFLINE.message)).toBeVisible());
  },
};

export const LongTextAt320: Story = {
  globals: AT_320,
  args: {
    unreadOnly: true,
    notifications: ready({
      items: items.slice(0, 3).map((each) => ({
        ...each,
        title: `${each.title} ${'RẤT_DÀI_'.repeat(12)}`,
        body: each.body.repeat(4),
      })),
      total: 1284,
      unread: 1284,
    }),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Trang 2' })).toHaveAttribute(
      'href',
      '/account/notification?unread=1&page=2',
    );
    await expectNoSidewaysScroll();
  },
};
