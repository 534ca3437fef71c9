import { CATEGORY, MESSAGES } from '@chophien/domain';
import { sampleListing, sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor } from 'storybook/test';
import {
  awkwardListings,
  DIRECTORY,
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  OFFLINE,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320, ON_PHONE } from '../../../stories/viewports';
import { ListingScreen } from './ListingScreen';

const awkward = awkwardListings();
const retry = fn();

const meta = {
  title: 'Screens/Listing/Listing',
  component: ListingScreen,
  tags: ['route:/tin/:slug'],
  args: {
    listing: ready(sampleListing({ video_url: 'https://www.youtube.com/watch?v=AAAAAAAAAAA' })),
    latest: ready(sampleListings({ count: 8, categoryId: CATEGORY.propertySale })),
    directory: DIRECTORY,
    favorites: favoritesOf(),
    onRevealPhone: fn(),
    onShare: fn(),
    onBack: fn(),
  },
  decorators: [inShell({ mobileHeader: false, tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ListingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { listing: LOADING, latest: LOADING } };
/** An imported listing: no photo, text, seller or phone, and no other in its category. */

export const Empty: Story = {
  args: { listing: ready(awkward.imported), latest: ready([awkward.imported]) },
  async play({ canvas }) {
    await expect(canvas.getByText('Tin này không kèm số điện thoại liên hệ.')).toBeVisible();
    await expect(canvas.queryByText('Tin mới cùng danh mục')).toBeNull();
  },
};

export const Failed: Story = { args: { listing: failed() } };

export const Job: Story = {
  args: {
    listing: ready(awkward.job),
    latest: ready(sampleListings({ count: 6, categoryId: CATEGORY.job })),
  },
};

export const Anonymous: Story = {
  args: {
    listing: ready(
      sampleListing({ is_anonymous: true, seller: null, contact_name: null, phone: null }),
    ),
  },
};

export const Expired: Story = {
  args: { listing: ready(awkward.expired) },
  async play({ canvas }) {
    await expect(canvas.getByText(MESSAGES.expiredListing)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: /Hiện số/ })).toBeNull();
  },
};

export const PhoneLoading: Story = { args: { phone: LOADING, latest: LOADING } };

export const PhoneFailed: Story = {
  args: { phone: failed(OFFLINE, retry), latest: failed(OFFLINE) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: '0900 *** *** · Thử lại' }));
    await expect(retry).toHaveBeenCalledOnce();
  },
};

export const PhoneRevealed: Story = {
  render: function Revealing(args) {
    const [phone, setPhone] = useState(args.phone);
    return (
      <ListingScreen {...args} phone={phone} onRevealPhone={() => setPhone(ready('0900000042'))} />
    );
  },
  async play({ canvas, userEvent }) {
    canvas.getByRole('button', { name: '0900 *** *** · Hiện số' }).focus();
    await userEvent.keyboard('{Enter}');
    const link = await canvas.findByRole('link', { name: 'Gọi 0900 000 042' });
    await expect(link).toHaveAttribute('href', 'tel:0900000042');
    await waitFor(() => expect(link).toHaveFocus());
  },
};

export const ControlsOverPhoto: Story = {
  globals: ON_PHONE,
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('link', { name: 'Quay lại' }).focus();
    await userEvent.keyboard('{Enter}{Tab}{Enter}{Tab}{Enter}');
    await expect(args.onBack).toHaveBeenCalledOnce();
    await expect(args.onShare).toHaveBeenCalledOnce();
    await expect(args.favorites.onToggle).toHaveBeenCalledWith(sampleListing().id);
  },
};

export const AwkwardAt320: Story = {
  globals: AT_320,
  args: { listing: ready({ ...awkward.longest, body: `Xem thêm: ${'x'.repeat(200)}` }) },
  play: expectNoSidewaysScroll,
};
