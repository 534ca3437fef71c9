import { FAILURE_CODE, MESSAGES } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { failed, OFFLINE } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { EditUnavailableScreen } from './EditUnavailableScreen';

const meta = {
  title: 'Screens/Posting/Edit unavailable',
  component: EditUnavailableScreen,
  tags: ['route:/dang-tin'],
  decorators: [inShell({ mobile: 'title', tabBar: false, account: 'user' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof EditUnavailableScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Loading: Story = { args: { listing: { status: 'loading' } } };

export const Failed: Story = { args: { listing: failed(OFFLINE) } };

export const NotYours: Story = {
  args: { listing: failed({ code: FAILURE_CODE.forbidden, message: MESSAGES.forbidden }) },
};
