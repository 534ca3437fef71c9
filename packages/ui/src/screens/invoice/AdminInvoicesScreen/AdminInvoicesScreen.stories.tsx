import { ADMIN_PATH } from '@chophien/domain';
import { sampleInvoices } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AdminInvoicesScreen } from './AdminInvoicesScreen';

const meta = {
  title: 'Screens/Invoice/AdminInvoices',
  component: AdminInvoicesScreen,
  tags: ['route:/admin'],
  args: {
    invoices: ready({ items: sampleInvoices(), total: 86 }),
    view: { page: 2 },
    onViewChange: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.invoices)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminInvoicesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('textbox', { name: /Số hóa đơn/ }).focus();
    await userEvent.paste(' HD001042 ');
    await userEvent.keyboard('{Enter}');
    await expect(args.onViewChange).toHaveBeenCalledWith({ q: 'HD001042', page: 1 });
  },
};

export const Loading: Story = { args: { invoices: LOADING } };

export const Empty: Story = {
  args: { invoices: ready({ items: [], total: 0 }), view: { page: 1 } },
};

export const Failed: Story = { args: { invoices: failed() } };
