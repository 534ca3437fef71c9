import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_EDITED_BANNERS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { EditedBannersScreen } from './EditedBannersScreen';

const meta = {
  title: 'Screens/Editorial/Banners',
  component: EditedBannersScreen,
  tags: ['route:/admin'],
  args: {
    banners: ready({ items: SAMPLE_EDITED_BANNERS, total: 2 }),
    page: 1,
    onUnpublish: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.banners)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditedBannersScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Empty: Story = { args: { banners: ready({ items: [], total: 0 }) } };

export const Loading: Story = { args: { banners: LOADING } };

export const Failed: Story = { args: { banners: failed() } };
