import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_SELF, SAMPLE_SITE_CONFIG } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { ON_DESKTOP, ON_PHONE } from '../../stories/viewports';
import { Header } from './Header';

const meta = {
  title: 'Components/Header',
  component: Header,
  args: {
    config: SAMPLE_SITE_CONFIG,
    categories: CATEGORY_TREE,
    account: 'guest',
    onSearch: fn(),
    onBack: fn(),
  },
  globals: ON_DESKTOP,
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary: 'The top of every page: categories, search, favorites, the account and posting.',
      use: ["In `AppShell`'s `header` slot."],
      avoid: ['On a phone above a listing, whose photo carries its own controls.'],
      keyboard: { 'Enter, Space': 'Opens a menu.', Escape: 'Closes it.' },
    }),
  },
} satisfies Meta<typeof Header>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Guest: Story = {};

export const Unknown: Story = { args: { account: 'unknown' } };

export const UserMenu: Story = {
  args: {
    account: SAMPLE_SELF,
    favoriteCount: 12,
    unread: { messages: 2, notifications: 120 },
    onSwitchAccount: fn(),
  },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('link', { name: 'Tin nhắn: 2 chưa đọc' })).toBeVisible();
    await userEvent.click(canvas.getByText('An'));
    await userEvent.keyboard('{Tab}'.repeat(args.config.menu_personal.length + 2));
    await expect(canvas.getByRole('link', { name: 'Đăng xuất' })).toHaveFocus();
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onSwitchAccount).toHaveBeenCalledOnce();
  },
};

export const Categories: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Danh mục'));
    await expect(canvas.getByRole('link', { name: 'Điện thoại' })).toHaveAttribute(
      'href',
      '/dien-thoai',
    );
  },
};

export const NothingMovesAtLogin: Story = {
  render: function LoggingIn(args) {
    const [known, setKnown] = useState(false);
    return (
      <Header {...args} account={known ? SAMPLE_SELF : 'unknown'} onSearch={() => setKnown(true)} />
    );
  },
  async play({ canvas, userEvent }) {
    const field = canvas.getByRole('searchbox');
    await document.fonts.ready;
    const width = field.clientWidth;
    await userEvent.type(field, '{Enter}');
    await expect(await canvas.findByText('An')).toBeVisible();
    await expect(field.clientWidth).toBe(width);
  },
};

export const PhoneHome: Story = { globals: ON_PHONE, args: { mobile: 'home' } };

export const PhoneSearch: Story = {
  globals: ON_PHONE,
  args: { mobile: 'search', filters: { q: 'nha quan 7' } },
};

export const PhoneTitle: Story = { globals: ON_PHONE, args: { mobile: 'title' } };
