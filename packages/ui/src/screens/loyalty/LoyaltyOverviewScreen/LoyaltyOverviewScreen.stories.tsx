import { PATH, USER_TYPE } from '@chophien/domain';
import { SAMPLE_LOYALTY } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { LoyaltyOverviewScreen } from './LoyaltyOverviewScreen';

const meta = {
  title: 'Screens/Loyalty/Overview',
  component: LoyaltyOverviewScreen,
  tags: ['route:/dashboard/loyalty-overview'],
  args: { standing: ready(SAMPLE_LOYALTY) },
  decorators: [inShell({ dashboard: PATH.loyalty, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoyaltyOverviewScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText('Chi thêm 3.626.600 đ để lên hạng Vàng')).toBeInTheDocument();
  },
};

export const Loading: Story = { args: { standing: LOADING } };

export const Empty: Story = {
  args: {
    standing: ready({ user_type_id: USER_TYPE.basic, points: 0, spend: 0, lapsing_spend: 0 }),
  },
};

export const Failed: Story = { args: { standing: failed() } };

export const AboutToFallAt320: Story = {
  globals: AT_320,
  args: {
    standing: ready({
      user_type_id: USER_TYPE.diamond,
      points: 104_250,
      spend: 104_250_000,
      lapsing_spend: 9_000_000,
    }),
  },
  async play({ canvas }) {
    await expect(canvas.getByText(/chi thêm 4.750.000 đ để giữ hạng/)).toBeInTheDocument();
    await expectNoSidewaysScroll();
  },
};

export const AgentOwingPoints: Story = {
  args: { standing: ready({ ...SAMPLE_LOYALTY, user_type_id: USER_TYPE.agent, points: -450 }) },
};
