import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_WAITING_WORK } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, within } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../../stories/fixtures';
import { AT_320, ON_DESKTOP } from '../../../stories/viewports';
import { AdminSheet } from '../AdminSheet/AdminSheet';
import { AdminFrame } from './AdminFrame';

const meta = {
  title: 'Screens/Staff/AdminFrame',
  component: AdminFrame,
  args: {
    staff: { full_name: 'Võ Thanh Mai', avatar_url: null, role: 'administrator' },
    path: ADMIN_PATH.reviews,
    work: SAMPLE_WAITING_WORK,
    children: <AdminSheet title="Duyệt tin">Nội dung của trang</AdminSheet>,
  },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Administrator: Story = {
  globals: ON_DESKTOP,
  async play({ canvas }) {
    const links = within(canvas.getByRole('navigation', { name: 'Quản trị' })).getAllByRole('link');
    await expect(links.map((link) => link.getAttribute('href')).sort()).toEqual(
      Object.values(ADMIN_PATH).sort(),
    );
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('12 đang chờ');
  },
};

export const ModeratorOnPhone: Story = {
  globals: AT_320,
  args: { staff: { full_name: 'Phạm Gia Huy', avatar_url: null, role: 'moderator' } },
  async play({ canvas, userEvent }) {
    await expectNoSidewaysScroll();
    canvas.getByRole('button', { name: /Quản trị/ }).focus();
    await userEvent.keyboard('{Enter}');
    const menu = within(await screen.findByRole('dialog'));
    await expect(menu.getByRole('link', { name: 'Người dùng' })).toBeInTheDocument();
    await expect(menu.queryByRole('link', { name: 'Doanh thu' })).toBeNull();
    await userEvent.keyboard('{Escape}');
  },
};
