import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inShell } from '../../../stories/inShell';
import { FormerMemberScreen } from './FormerMemberScreen';

const meta = {
  title: 'Screens/Agent/FormerMember',
  component: FormerMemberScreen,
  tags: ['route:/dashboard/manage-listing'],
  decorators: [inShell({ dashboard: PATH.myListings, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof FormerMemberScreen>;
export default meta;

export const Unlinked: StoryObj<typeof meta> = {};
