import { PATH } from '@chophien/domain';
import { SAMPLE_RECEIVED_INVITE, SAMPLE_SENT_INVITES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { InvitationsScreen } from './InvitationsScreen';

const meta = {
  title: 'Screens/Agent/Invitations',
  component: InvitationsScreen,
  tags: ['route:/dashboard/invitation'],
  args: {
    received: ready([SAMPLE_RECEIVED_INVITE]),
    page: 1,
    onAnswer: fn(async () => null),
    onInvite: fn(async () => null),
    onCancel: fn(async () => null),
  },
  decorators: [inShell({ dashboard: PATH.agent, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof InvitationsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Nhận lời' }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('button', { name: 'Tham gia' })).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onAnswer).toHaveBeenCalledWith(SAMPLE_RECEIVED_INVITE, true);
  },
};

export const Loading: Story = { args: { received: LOADING } };

export const Empty: Story = {
  args: { received: ready([]), linked: { ...SAMPLE_RECEIVED_INVITE, status: 'expired' } },
};

export const Failed: Story = { args: { received: failed() } };

export const SentByAnAgent: Story = {
  args: { sent: ready({ items: SAMPLE_SENT_INVITES, total: SAMPLE_SENT_INVITES.length }) },
};
