import { FAILURE_CODE, MESSAGES, PATH, type Remote } from '@chophien/domain';
import {
  SAMPLE_LISTING_EVENTS,
  SAMPLE_LISTING_LEADS,
  sampleListingDays,
  sampleMyListing,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { MyListingScreen } from './MyListingScreen';

const paged = <Page,>(list: Remote<Page>) => ({ list, page: 1, onPageChange: fn() });
const pageOf = <Item,>(items: Item[], total = items.length) => paged(ready({ items, total }));

const unseen = {
  days: ready(
    sampleListingDays(30).map(({ day }) => ({ day, impressions: 0, views: 0, contacts: 0 })),
  ),
  leads: pageOf([]),
  history: pageOf(SAMPLE_LISTING_EVENTS.slice(-1)),
};

const meta = {
  title: 'Screens/MyListing/MyListing',
  component: MyListingScreen,
  tags: ['route:/dashboard/manage-listing/detail'],
  args: {
    listing: ready(sampleMyListing()),
    busy: false,
    days: ready(sampleListingDays(30)),
    range: 30,
    leads: pageOf(SAMPLE_LISTING_LEADS),
    history: pageOf(SAMPLE_LISTING_EVENTS),
    onAct: fn(),
    onRangeChange: fn(),
    onLeadStateChange: fn(),
  },
  decorators: [inShell({ dashboard: PATH.myListings, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MyListingScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Chưa liên hệ' }).focus();
    await userEvent.keyboard('{Enter}');
    await screen.findByRole('menu');
    await userEvent.keyboard('{ArrowDown}{Enter}');

    await expect(args.onLeadStateChange).toHaveBeenCalledWith(21, 'contacted');
    await waitFor(() => expect(screen.queryByRole('menu')).toBeNull());
  },
};

export const Loading: Story = {
  args: { listing: LOADING, days: LOADING, leads: paged(LOADING), history: paged(LOADING) },
};

export const Empty: Story = { args: unseen };

export const Failed: Story = { args: { listing: failed() } };

export const PartsFailed: Story = {
  args: { days: failed(), leads: paged(failed()), history: paged(failed()) },
};

export const NotMine: Story = {
  args: { listing: failed({ code: FAILURE_CODE.forbidden, message: MESSAGES.forbidden }) },
};

export const Waiting: Story = { args: { ...unseen, listing: ready(sampleMyListing('waiting')) } };

export const Rejected: Story = {
  args: {
    ...unseen,
    listing: ready(sampleMyListing('rejected')),
    history: pageOf(SAMPLE_LISTING_EVENTS.slice(-2)),
  },
};

export const Expired: Story = {
  args: { listing: ready(sampleMyListing('expired')) },
  async play({ canvas, userEvent, args }) {
    canvas.getByRole('button', { name: 'Gia hạn' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(args.onAct).toHaveBeenCalledWith('refresh');
  },
};

export const Unpaid: Story = { args: { ...unseen, listing: ready(sampleMyListing('unpaid')) } };

export const Deleted: Story = { args: { listing: ready(sampleMyListing('deleted')) } };

export const At320: Story = {
  args: {
    listing: ready({ ...sampleMyListing(), title: awkwardListings().longest.title }),
    leads: pageOf(SAMPLE_LISTING_LEADS, 23),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
