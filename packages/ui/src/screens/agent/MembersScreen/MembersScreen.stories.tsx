import { PATH } from '@chophien/domain';
import { SAMPLE_AGENT_MEMBERS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { MembersScreen } from './MembersScreen';

const meta = {
  title: 'Screens/Agent/Members',
  component: MembersScreen,
  tags: ['route:/dashboard/members'],
  args: {
    isAgent: true,
    members: ready(SAMPLE_AGENT_MEMBERS),
    onTransfer: fn(),
    onInvite: fn(async () => null),
    onSave: fn(async () => null),
    onRemove: fn(async () => null),
  },
  decorators: [inShell({ dashboard: PATH.agent, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MembersScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { members: LOADING } };

export const Empty: Story = {
  args: { members: ready([]) },
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Mời thành viên' }).focus();
    await userEvent.keyboard('{Enter}');
    (await screen.findByRole('textbox', { name: /^Số điện thoại/ })).focus();
    await userEvent.paste('+84 912.345.678');
    screen.getByRole('button', { name: 'Gửi lời mời' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onInvite).toHaveBeenCalledWith({ phone: '0912345678', label: '' });
  },
};

export const Failed: Story = { args: { members: failed() } };

export const NotAnAgent: Story = { args: { isAgent: false, members: LOADING } };
