import {
  type ListingState,
  listingStatusRefusal,
  PATH,
  quotaExceededMessage,
} from '@chophien/domain';
import {
  SAMPLE_AGENT_MEMBER,
  SAMPLE_AGENT_MEMBERS,
  SAMPLE_MY_LISTING_COUNTS,
  SAMPLE_MY_LISTING_FILTERS,
  sampleMyListing,
  sampleMyListings,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor, within } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { MyListingsScreen } from './MyListingsScreen';

const all = sampleMyListings();
const query = { state: 'active', q: '', page: 1 } as const;
const none = ready({ items: [], total: 0 });

function tab(state: ListingState) {
  const items = all.filter((listing) => listing.state === state);
  return { query: { ...query, state }, listings: ready({ items, total: items.length }) };
}

const meta = {
  title: 'Screens/MyListing/MyListings',
  component: MyListingsScreen,
  tags: ['route:/dashboard/manage-listing'],
  args: {
    ...tab('active'),
    counts: ready(SAMPLE_MY_LISTING_COUNTS),
    filters: ready(SAMPLE_MY_LISTING_FILTERS),
    busyIds: [],
    refusals: [],
    onQueryChange: fn(),
    onAct: fn(),
    onPush: fn(),
  },
  decorators: [inShell({ dashboard: PATH.myListings, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MyListingsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('textbox', { name: 'Tìm trong tin của tôi' }).focus();
    await userEvent.paste('xe may');
    await waitFor(() => expect(args.onQueryChange).toHaveBeenCalledWith({ ...query, q: 'xe may' }));
  },
};

export const Loading: Story = { args: { listings: LOADING, counts: LOADING, filters: LOADING } };

export const Empty: Story = {
  args: {
    listings: none,
    counts: ready({ active: 0, waiting: 0, rejected: 0, expired: 0, hidden: 0, deleted: 0 }),
    filters: ready({ ...SAMPLE_MY_LISTING_FILTERS, quotas: [] }),
  },
};

export const Failed: Story = { args: { listings: failed(), counts: failed(), filters: failed() } };

export const NoMatch: Story = { args: { query: { ...query, q: 'tủ lạnh' }, listings: none } };

export const Rejected: Story = { args: tab('rejected') };

export const Hidden: Story = { args: tab('hidden') };

export const Deleted: Story = { args: tab('deleted') };

export const RenewingMany: Story = {
  args: tab('expired'),
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('checkbox', { name: 'Chọn tất cả' }).focus();
    await userEvent.keyboard(' ');
    const bar = within(canvas.getByRole('region', { name: 'Thao tác với các mục đã chọn' }));
    await expect(bar.queryByRole('button', { name: 'Hiện lại' })).toBeNull();
    bar.getByRole('button', { name: 'Gia hạn' }).focus();
    await userEvent.keyboard('{Enter}');

    await expect(args.onAct).toHaveBeenCalledWith(
      'refresh',
      all.filter(({ state }) => state === 'expired'),
    );
  },
};

export const PartlyRefused: Story = {
  args: {
    ...tab('expired'),
    refusals: [
      {
        listing: sampleMyListing('expired', 6),
        failure: { code: 'quota_exceeded', message: quotaExceededMessage('Xe máy') },
      },
      {
        listing: sampleMyListing('rejected', 5),
        failure: { code: 'listing_state', message: listingStatusRefusal('rejected') },
      },
    ],
  },
};

const { title, price, services } = awkwardListings().longest;

export const At320: Story = {
  args: {
    listings: ready({
      items: [{ ...sampleMyListing(), title, price, services, cover: null }],
      total: 47,
    }),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const OfAMember: Story = {
  args: {
    ...tab('waiting'),
    query: { ...query, state: 'waiting', user_id: SAMPLE_AGENT_MEMBER.id },
    members: SAMPLE_AGENT_MEMBERS,
  },
};
