import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_COLLECTION_ROWS } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { EditedCollectionsScreen } from './EditedCollectionsScreen';

const meta = {
  title: 'Screens/Editorial/Collections',
  component: EditedCollectionsScreen,
  tags: ['route:/admin'],
  args: {
    collections: ready({ items: SAMPLE_COLLECTION_ROWS, total: 2 }),
    page: 1,
    onDelete: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.collections)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditedCollectionsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Empty: Story = { args: { collections: ready({ items: [], total: 0 }) } };

export const Loading: Story = { args: { collections: LOADING } };

export const Failed: Story = { args: { collections: failed() } };
