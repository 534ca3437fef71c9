import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_SITE_CONFIG, sampleInvoice } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AdminInvoiceScreen } from './AdminInvoiceScreen';

const meta = {
  title: 'Screens/Invoice/AdminInvoice',
  component: AdminInvoiceScreen,
  tags: ['route:/admin'],
  args: {
    invoice: ready(sampleInvoice()),
    issuer: SAMPLE_SITE_CONFIG,
    listHref: ADMIN_PATH.invoices,
    edit: null,
    busy: false,
    failure: null,
    onEdit: fn(),
    onPrint: fn(),
    onRefund: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.invoices)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminInvoiceScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Refunding: Story = {
  args: { edit: 'refund' },
  async play({ args, userEvent }) {
    (await screen.findByRole('textbox', { name: 'Lý do' })).focus();
    await userEvent.paste('Khách mua nhầm gói');
    await userEvent.keyboard('{Enter}');
    await expect(args.onRefund).toHaveBeenCalledWith('Khách mua nhầm gói');
  },
};

export const Loading: Story = { args: { invoice: LOADING } };

export const Failed: Story = { args: { invoice: failed() } };
