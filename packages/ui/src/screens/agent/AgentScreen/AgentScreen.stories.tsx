import { PATH } from '@chophien/domain';
import {
  SAMPLE_AGENCY,
  SAMPLE_AGENCY_ASKED,
  SAMPLE_PARENT_AGENT,
  sampleSellerProfile,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AgentScreen } from './AgentScreen';
import type { AgentStanding } from './props';

const meta = {
  title: 'Screens/Agent/Agent',
  component: AgentScreen,
  tags: ['route:/dashboard/agent'],
  args: {
    standing: ready({ agency: SAMPLE_AGENCY, parent: null, invitations: 0 }),
    counts: SAMPLE_AGENCY,
    onAsk: fn(async () => null),
    onWithdraw: fn(async () => null),
    onAccept: fn(async () => null),
    onGoBack: fn(async () => null),
    onUnlink: fn(async () => null),
  },
  decorators: [inShell({ dashboard: PATH.agent, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AgentScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

const standing = (changes: Partial<AgentStanding>) => ({
  standing: ready({ agency: null, parent: null, invitations: 0, ...changes }),
});

export const Full: Story = { args: { listings: sampleSellerProfile({ limit: 3 }).items } };

export const Loading: Story = { args: { standing: LOADING } };

export const Empty: Story = { args: standing({ invitations: 1 }) };

export const Failed: Story = { args: { standing: failed() } };

export const Waiting: Story = { args: standing({ agency: SAMPLE_AGENCY_ASKED }) };

export const Rejected: Story = {
  args: standing({
    agency: { ...SAMPLE_AGENCY_ASKED, status: 'rejected', reason: 'Tên trùng với đại lý khác' },
  }),
};

export const Approved: Story = {
  args: standing({ agency: { ...SAMPLE_AGENCY_ASKED, status: 'approved' } }),
  async play({ canvas, userEvent, args }) {
    const start = canvas.getByRole('button', { name: 'Bắt đầu làm đại lý' });
    start.focus();
    await userEvent.keyboard('{Enter}');
    await screen.findByText(/cần đồng ý với điều khoản/);
    await expect(args.onAccept).not.toHaveBeenCalled();

    canvas.getByRole('checkbox', { name: /Tôi đồng ý/ }).focus();
    await userEvent.keyboard(' ');
    start.focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onAccept).toHaveBeenCalledOnce();
  },
};

export const Member: Story = { args: standing({ parent: SAMPLE_PARENT_AGENT }) };
