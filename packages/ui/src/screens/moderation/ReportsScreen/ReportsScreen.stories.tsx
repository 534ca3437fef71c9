import { ADMIN_PATH } from '@chophien/domain';
import { sampleReportedConversations, sampleReportedListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AT_320 } from '../../../stories/viewports';
import { ReportsScreen } from './ReportsScreen';

const succeeds = () => fn(async () => null);

const meta = {
  title: 'Screens/Moderation/Reports',
  component: ReportsScreen,
  tags: ['route:/admin'],
  args: {
    view: {},
    listings: ready({ items: sampleReportedListings(), total: 2 }),
    conversations: ready({ items: sampleReportedConversations(), total: 1 }),
    onTab: fn(),
    onDismiss: succeeds(),
    onDecide: succeeds(),
  },
  decorators: [inAdmin(ADMIN_PATH.reports, 'moderator')],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReportsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getAllByRole('button', { name: 'Bỏ qua' })[0]?.focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onDismiss).toHaveBeenCalledWith(sampleReportedListings()[0]);
  },
};

export const Loading: Story = { args: { listings: LOADING } };

export const Empty: Story = { args: { listings: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { listings: failed() } };

export const ConversationsAt320: Story = {
  args: { view: { tab: 'conversations' } },
  globals: AT_320,
  async play({ args, canvas, userEvent }) {
    await expectNoSidewaysScroll();
    await userEvent.click(canvas.getByRole('button', { name: 'Ghi nhận vi phạm' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Ghi nhận' }));
    await expect(args.onDecide).toHaveBeenCalledWith(expect.anything(), 'upheld');
  },
};
