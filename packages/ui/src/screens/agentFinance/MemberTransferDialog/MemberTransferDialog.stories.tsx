import { MEMBERS_CHANGED, TRANSFER_METHOD } from '@chophien/domain';
import { SAMPLE_TRANSFER_RECIPIENTS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, userEvent, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { MemberTransferDialog } from './MemberTransferDialog';

const meta = {
  title: 'Screens/Agent/Transfer',
  component: MemberTransferDialog,
  args: {
    parties: ready({ balance: 5_000_000, members: SAMPLE_TRANSFER_RECIPIENTS }),
    onTransfer: fn(async () => null),
    onClose: fn(),
  },
} satisfies Meta<typeof MemberTransferDialog>;
export default meta;

type Story = StoryObj<typeof MemberTransferDialog>;

/** Goes on to the amounts, and fills the field that gets the focus. */
async function enterAmount(amount: string) {
  (await screen.findByRole('button', { name: 'Tiếp tục' })).focus();
  await userEvent.keyboard('{Enter}');
  await waitFor(() => expect(screen.getAllByRole('textbox')[0]).toHaveFocus());
  await userEvent.paste(amount);
}

export const Full: Story = {};

export const Loading: Story = { args: { parties: LOADING } };

export const Empty: Story = { args: { parties: ready({ balance: 0, members: [] }) } };

export const Failed: Story = { args: { parties: failed() } };

export const ToAll: Story = {
  async play({ args }) {
    await enterAmount('500k');
    await expect(screen.getByText('3.500.000 đ')).toBeInTheDocument();
    await userEvent.keyboard('{Enter}');

    await expect(args.onTransfer).toHaveBeenCalledWith({
      method: TRANSFER_METHOD.all,
      members: SAMPLE_TRANSFER_RECIPIENTS.map(({ id }) => ({ user_id: id, amount: 500_000 })),
    });
    await waitFor(() => expect(args.onClose).toHaveBeenCalled());
  },
};

export const SeparatelyAndShort: Story = {
  async play() {
    await userEvent.click(await screen.findByRole('radio', { name: 'Chuyển riêng từng người' }));
    await enterAmount('6tr');

    await expect(screen.getByText('Tổng chuyển cho 1 người')).toBeInTheDocument();
    await expect(screen.getByText('1.000.000 đ')).toBeInTheDocument();
    await expect(screen.getByRole('link', { name: 'Nạp tiền' })).toBeInTheDocument();
  },
};

const CHANGED = {
  code: MEMBERS_CHANGED,
  message: 'Danh sách thành viên vừa thay đổi nên chưa có khoản nào được chuyển.',
};

export const MembersChanged: Story = {
  args: { onTransfer: fn(async () => CHANGED) },
  async play({ args }) {
    await enterAmount('200.000');
    await userEvent.keyboard('{Enter}');

    await expect(await screen.findByText(CHANGED.message)).toBeInTheDocument();
    await expect(screen.getByRole('textbox')).toHaveValue('200.000');
    await expect(args.onClose).not.toHaveBeenCalled();
  },
};
