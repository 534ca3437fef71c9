import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_SITE_OVERVIEW, SAMPLE_WAITING_WORK } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';

import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { AdminOverviewScreen } from './AdminOverviewScreen';

const meta = {
  title: 'Screens/Staff/Overview',
  component: AdminOverviewScreen,
  tags: ['route:/admin'],
  args: {
    overview: ready(SAMPLE_SITE_OVERVIEW),
    work: ready(SAMPLE_WAITING_WORK),
    staffRole: 'administrator',
  },
  decorators: [inAdmin(ADMIN_PATH.overview)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AdminOverviewScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { overview: LOADING, work: LOADING } };

export const Failed: Story = { args: { overview: failed(), work: failed() } };

export const Empty: Story = {
  args: {
    work: ready({ reviews: 0, reports: 0, streets: 0, feedback: 0, businesses: 0 }),
    overview: ready({
      ...SAMPLE_SITE_OVERVIEW,
      live_listings: 0,
      categories: [],
      days: SAMPLE_SITE_OVERVIEW.days.map(({ day }) => ({
        day,
        listings: 0,
        users: 0,
        views: 0,
        contacts: 0,
      })),
    }),
  },
};
