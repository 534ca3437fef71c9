import { ADMIN_PATH } from '@chophien/domain';
import { SAMPLE_EDITED_NOTICES } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inAdmin } from '../../../stories/inAdmin';
import { EditedNoticesScreen } from './EditedNoticesScreen';

const meta = {
  title: 'Screens/Editorial/Notices',
  component: EditedNoticesScreen,
  tags: ['route:/admin'],
  args: {
    notices: ready({ items: SAMPLE_EDITED_NOTICES, total: 2 }),
    page: 1,
    onUnpublish: fn(async () => null),
  },
  decorators: [inAdmin(ADMIN_PATH.notices)],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditedNoticesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Empty: Story = { args: { notices: ready({ items: [], total: 0 }) } };

export const Loading: Story = { args: { notices: LOADING } };

export const Failed: Story = { args: { notices: failed() } };
