import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_AUDIT_ENTRIES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AuditLogScreen } from './AuditLogScreen';

const meta = {
  title: 'Screens/Staff/AuditLog',
  component: AuditLogScreen,
  tags: ['route:/admin'],
  args: {
    entries: ready({ items: SAMPLE_AUDIT_ENTRIES, total: 63 }),
    page: 1,
    filters: { actor_id: 8 },
    choices: { actors: [{ id: 8, name: 'Phạm Gia Huy' }], actions: ['Khóa tài khoản'] },
    onNavigate: fn(),
  },
  decorators: [inAdmin(ADMIN_PATH.audit)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AuditLogScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('link', { name: 'Trang 2' })).toHaveAttribute(
      'href',
      '/admin/audit?actor_id=8&page=2',
    );
    canvas.getByRole('button', { name: /Xem chi tiết/ }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(await screen.findByRole('dialog')).toHaveTextContent('Trang kết quả');
    await userEvent.keyboard('{Escape}');
  },
};

export const Loading: Story = { args: { entries: LOADING } };

export const Failed: Story = { args: { entries: failed() } };

export const Empty: Story = { args: { entries: ready({ items: [], total: 0 }) } };
