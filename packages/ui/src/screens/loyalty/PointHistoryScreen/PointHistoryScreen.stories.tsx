import { PATH } from '@chophien/domain';
import { samplePointEntries } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { PointHistoryScreen } from './PointHistoryScreen';

const meta = {
  title: 'Screens/Loyalty/Points',
  component: PointHistoryScreen,
  tags: ['route:/dashboard/loyalty-points'],
  args: { entries: ready({ items: samplePointEntries(), total: 24 }), page: 1 },
  decorators: [inShell({ dashboard: PATH.loyalty, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PointHistoryScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { entries: LOADING, kind: 'earned' } };

export const Empty: Story = { args: { entries: ready({ items: [], total: 0 }) } };

export const Failed: Story = { args: { entries: failed() } };
