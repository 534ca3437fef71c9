import { ADMIN_PATH, DEPOSIT_MESSAGES } from '@chophien/domain';
import { SAMPLE_RECEIPTS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { ReceiptsScreen } from './ReceiptsScreen';

const meta = {
  title: 'Screens/Payment/Receipts',
  component: ReceiptsScreen,
  tags: ['route:/admin'],
  args: {
    receipts: ready({ items: SAMPLE_RECEIPTS, total: SAMPLE_RECEIPTS.length }),
    status: 'unmatched',
    page: 1,
    onNavigate: fn(),
    onFindPayer: fn(async () => ({ user_id: 7, full_name: 'Trần Thu Hà' })),
    onAssign: fn(async () => null),
    onDismiss: fn(async () => null),
    onRecord: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.transfers)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ReceiptsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { receipts: LOADING } };

export const Empty: Story = { args: { receipts: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { receipts: failed() } };

async function choose(
  { canvas, userEvent }: Parameters<NonNullable<Story['play']>>[0],
  action: string,
) {
  canvas.getByRole('button', { name: /500\.000 đ/ }).focus();
  await userEvent.keyboard('{Enter}');
  await userEvent.click(await screen.findByRole('menuitem', { name: action }));
}

export const Assigning: Story = {
  async play(context) {
    const { args, userEvent } = context;
    await choose(context, 'Cộng vào ví');
    await userEvent.click(await screen.findByRole('textbox', { name: /Số điện thoại/ }));
    await screen.findByText(/đây là hai khoản khác nhau/);
    await userEvent.paste('0900000002');
    await userEvent.keyboard('{Enter}');
    await screen.findByText('Trần Thu Hà');
    await expect(args.onAssign).not.toHaveBeenCalled();

    await userEvent.keyboard('{Enter}');
    await waitFor(() => expect(args.onAssign).toHaveBeenCalledWith(10, 7));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const Dismissing: Story = {
  async play(context) {
    await choose(context, 'Bỏ qua');
    await context.userEvent.click(await screen.findByRole('textbox', { name: 'Lý do' }));
    await context.userEvent.paste('Khoản trùng');
    await context.userEvent.keyboard('{Enter}');
    await waitFor(() => expect(context.args.onDismiss).toHaveBeenCalledWith(10, 'Khoản trùng'));
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  },
};

export const Recording: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Ghi từ sao kê' }));
    await userEvent.click(await screen.findByRole('button', { name: 'Ghi khoản chuyển' }));
    await screen.findByText(DEPOSIT_MESSAGES.missing);
    await expect(args.onRecord).not.toHaveBeenCalled();
  },
};
