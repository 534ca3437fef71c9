import { CLOSED_CONVERSATION_TEXT, type Conversation, PATH, type Thread } from '@chophien/domain';
import { sampleChatMessages, sampleThreads } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn, screen, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320, ON_DESKTOP } from '../../../stories/viewports';
import { InboxScreen } from './InboxScreen';
import type { OpenThread } from './inboxProps';

const threads = sampleThreads();
const items = Object.values(threads).map(({ conversation }) => conversation);

function opened(thread: Thread, changes: Partial<OpenThread> = {}): OpenThread {
  return {
    id: thread.conversation.id,
    thread: ready(thread),
    unsent: [],
    loadingOlder: false,
    onLoadOlder: fn(),
    onSend: fn(() => true),
    onResend: fn(),
    onDiscard: fn(),
    ...changes,
  };
}

function changed(thread: Thread, changes: Partial<Conversation>): Thread {
  return { ...thread, conversation: { ...thread.conversation, ...changes } };
}

const unsent = (text: string, refusal: string | null = null) => ({
  client_id: text,
  conversation_id: 1,
  text,
  refusal,
});

const meta = {
  title: 'Screens/Inbox/Inbox',
  component: InboxScreen,
  tags: ['route:/dashboard/inbox'],
  args: {
    conversations: ready({ items, total: items.length }),
    page: 1,
    unread: 3,
    open: null,
    actions: {
      onMarkRead: fn(),
      onMarkAllRead: fn(),
      onDelete: fn(async () => null),
      onBlock: fn(async () => null),
      onUnblock: fn(),
      onReport: fn(async () => null),
    },
  },
  decorators: [inShell({ dashboard: PATH.inbox, tabBar: 'inbox', mobileFooter: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof InboxScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { conversations: LOADING } };

export const Empty: Story = { args: { conversations: ready({ items: [], total: 0 }), unread: 0 } };

export const Failed: Story = { args: { conversations: failed() } };

export const Chatting: Story = {
  args: { open: opened({ ...threads.buying, has_older: true }) },
  async play({ args, canvas, userEvent }) {
    const field = canvas.getByRole('textbox', { name: 'Nội dung tin nhắn' });
    await userEvent.type(field, 'Chào anh{Shift>}{Enter}{/Shift}Em tới rồi');
    await fireEvent.keyDown(field, { key: 'Enter', isComposing: true });
    await expect(args.open?.onSend).not.toHaveBeenCalled();

    await userEvent.keyboard('{Enter}{Enter}');
    await expect(args.open?.onSend).toHaveBeenCalledTimes(1);
    await expect(args.open?.onSend).toHaveBeenCalledWith('Chào anh\nEm tới rồi');
    await expect(canvas.getByText('Đã xem')).toBeVisible();
  },
};

export const FirstMessage: Story = {
  args: { open: opened({ ...threads.anonymous, messages: [] }) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hồ sơ cần những gì?' }));
    await expect(args.open?.onSend).toHaveBeenCalledWith('Hồ sơ cần những gì?');
  },
};

export const ScamWarning: Story = {
  args: { open: opened(threads.scam) },
  async play({ canvas }) {
    await expect(canvas.getByRole('note')).toHaveTextContent('Đừng đưa mã xác thực');
    await expect(canvas.queryByRole('link', { name: /bit\.ly/ })).toBeNull();
  },
};

export const Reporting: Story = {
  args: { open: opened(threads.scam) },
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Tùy chọn' }));
    await userEvent.click(await screen.findByRole('menuitem', { name: 'Báo cáo' }));
    await userEvent.click(await screen.findByRole('radio', { name: 'Có dấu hiệu lừa đảo' }));
    await userEvent.click(screen.getByRole('button', { name: 'Gửi báo cáo' }));
    await expect(args.actions.onReport).toHaveBeenCalledWith(2, { reason: 'scam', note: '' });
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const FromGuest: Story = {
  args: { open: opened(threads.guest) },
  async play({ canvas }) {
    const call = canvas.getByRole('link', { name: 'Gọi cho khách' });
    await expect(call).toHaveAttribute('href', 'tel:0912345678');
    await expect(canvas.queryByRole('textbox', { name: 'Nội dung tin nhắn' })).toBeNull();
  },
};

export const Offline: Story = {
  args: {
    offline: true,
    open: opened(threads.buying, { unsent: [unsent('Anh gửi địa chỉ nhé.')] }),
  },
};

export const BlockedWithRefusedMessage: Story = {
  args: {
    open: opened(changed(threads.buying, { closed: 'blocking', listing: null }), {
      unsent: [unsent('Anh ơi?', CLOSED_CONVERSATION_TEXT.blocking)],
    }),
  },
};

export const ThreadLoading: Story = { args: { open: opened(threads.buying, { thread: LOADING }) } };

export const ThreadFailed: Story = { args: { open: opened(threads.buying, { thread: failed() }) } };

export const DeletingSeveral: Story = {
  globals: ON_DESKTOP,
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('button', { name: 'Chọn' }).focus();
    await userEvent.keyboard('{Enter}{Tab} {Tab}{Tab} ');
    await userEvent.click(canvas.getByRole('button', { name: 'Xóa các mục đã chọn' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Xóa trò chuyện' }));
    await expect(args.actions.onDelete).toHaveBeenCalledWith([1, 3]);
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const At320: Story = {
  globals: AT_320,
  args: {
    open: opened({
      ...changed(threads.buying, {
        partner: { id: 9, name: 'Công ty Cổ phần Xe máy Phương Nam Thịnh Vượng', avatar_url: null },
      }),
      messages: sampleChatMessages([
        ['them', 9, 'A'.repeat(300)],
        ['me', 8, '<script>alert(1)</script>'],
      ]),
    }),
  },
  async play({ canvas }) {
    await expectNoSidewaysScroll();
    const field = canvas.getByRole('textbox', { name: 'Nội dung tin nhắn' });
    await expect(field.getBoundingClientRect().bottom).toBeLessThanOrEqual(innerHeight);
    await expect(canvas.queryByRole('banner')).toBeNull();
  },
};
