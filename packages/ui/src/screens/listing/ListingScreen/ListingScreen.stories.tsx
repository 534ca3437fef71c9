import { CATEGORY, MESSAGES } from '@chophien/domain';
import {
  SAMPLE_PRICE_INSIGHT,
  sampleJobCards,
  sampleJobEmployer,
  sampleListing,
  sampleListings,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, waitFor, within } from 'storybook/test';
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
    listing: ready(sampleListing()),
    similar: ready(sampleListings({ count: 8, categoryId: CATEGORY.propertySale })),
    directory: DIRECTORY,
    favorites: favoritesOf(),
    onRevealPhone: fn(),
    onMessage: fn(),
    onReport: fn(),
    onShare: fn(),
    onBack: fn(),
  },
  decorators: [inShell({ mobileHeader: false, tabBar: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ListingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: {
    insight: SAMPLE_PRICE_INSIGHT,
    viewed: sampleListings({ count: 3, seed: 2 }),
  },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('Thấp hơn 10% so với khu vực')).toBeVisible();
    await expect(canvas.getByRole('figure')).toHaveTextContent(/88 - 118 triệu\/m².*36 tin/);

    const seller = canvas.getByRole('link', { name: /^Nhà đất Minh An/ });
    await expect(seller).toHaveAttribute('href', '/nguoi-ban/42');
    seller.focus();
    await userEvent.keyboard('{Tab}{Enter}{Tab}{Tab}{Enter}');
    await expect(args.onMessage).toHaveBeenCalledOnce();
    await expect(args.onReport).toHaveBeenCalledOnce();
    scrollTo(0, 0);
  },
};

/** A blank page stands in for the player, so that no story reaches the video site. */
export const ProjectAndVideo: Story = {
  args: {
    listing: ready(
      sampleListing({ video_url: '#video', project: { id: 7, name: 'Khu dân cư Nam Long' } }),
    ),
    videoPlayerUrl: 'data:text/html,',
  },
};

export const VideoPlaying: Story = {
  args: ProjectAndVideo.args,
  // axe cannot enter a frame of another origin, and would wait for it.
  parameters: { a11y: { options: { iframes: false } } },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByTitle(/^Video:/)).toBeNull();
    canvas.getByRole('button', { name: 'Phát video' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByTitle(/^Video:/)).toHaveFocus();
  },
};

export const Loading: Story = { args: { listing: LOADING, similar: LOADING } };

/** An imported listing: no photo, text, seller or phone, and no other in its category. */
export const Empty: Story = {
  args: { listing: ready(awkward.imported), similar: ready([awkward.imported]) },
  async play({ canvas }) {
    await expect(canvas.getByText('Tin này không kèm số điện thoại liên hệ.')).toBeVisible();
    await expect(canvas.queryByText('Tin tương tự')).toBeNull();
    await expect(canvas.queryByRole('button', { name: 'Nhắn tin' })).toBeNull();
  },
};

export const Failed: Story = { args: { listing: failed() } };

export const Job: Story = {
  args: {
    listing: ready(awkward.job),
    insight: {
      ...SAMPLE_PRICE_INSIGHT,
      measure: 'salary',
      value: 15_250_000,
      low: 10_000_000,
      median: 12_000_000,
      high: 14_000_000,
      basis: 'Ngành Kế toán, tài chính, toàn thời gian, trên toàn quốc',
    },
    similar: ready(sampleListings({ count: 6, categoryId: CATEGORY.job })),
  },
};

export const Anonymous: Story = {
  args: {
    listing: ready(
      sampleListing({ is_anonymous: true, seller: null, contact_name: null, phone: null }),
    ),
  },
  async play({ canvas }) {
    const seller = within(canvas.getByRole('region', { name: 'Người đăng' }));
    await expect(seller.getByRole('button')).toHaveAccessibleName('Nhắn tin');
    await expect(seller.queryByRole('link')).toBeNull();
  },
};

export const Expired: Story = {
  args: { listing: ready(awkward.expired) },
  async play({ canvas }) {
    await expect(canvas.getByText(MESSAGES.expiredListing)).toBeVisible();
    await expect(canvas.queryByRole('button', { name: /Hiện số|Nhắn tin/ })).toBeNull();
    const [first] = within(canvas.getByRole('main')).getAllByRole('heading');
    await expect(first).toHaveTextContent('Tin tương tự');
  },
};

export const PhoneLoading: Story = { args: { phone: LOADING, similar: LOADING } };

export const PhoneFailed: Story = {
  args: { phone: failed(OFFLINE, retry), similar: failed(OFFLINE) },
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
  args: {
    insight: SAMPLE_PRICE_INSIGHT,
    listing: ready({ ...awkward.longest, body: `Xem thêm: ${'x'.repeat(200)}` }),
  },
  play: expectNoSidewaysScroll,
};

const [job = sampleListing()] = sampleJobCards(1);
const employer = sampleJobEmployer();

export const JobToApplyFor: Story = {
  globals: AT_320,
  args: { listing: ready(job), similar: undefined, employer, onApply: fn() },
  async play({ args, canvas, userEvent }) {
    const link = canvas.getByRole('link', { name: new RegExp(employer.name) });
    await expect(link).toHaveAttribute('href', employer.url);
    canvas.getByRole('button', { name: 'Ứng tuyển' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onApply).toHaveBeenCalledOnce();
    await expectNoSidewaysScroll();
  },
};

export const ExpiredAnonymousJob: Story = {
  args: {
    listing: ready({ ...job, state: 'expired', is_anonymous: true, seller: null, phone: null }),
    similar: undefined,
    employer,
    onApply: fn(),
  },
  async play({ canvas }) {
    const poster = within(canvas.getByRole('region', { name: 'Người đăng' }));
    await expect(poster.getByRole('button', { name: 'Ứng tuyển' })).toBeDisabled();
    await expect(poster.getByText(MESSAGES.expiredListing)).toBeVisible();
    await expect(poster.queryByText(employer.name)).toBeNull();
  },
};
