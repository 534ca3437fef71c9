import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { inShell } from '../../../stories/inShell';
import { LoyaltyRulesScreen } from './LoyaltyRulesScreen';

const meta = {
  title: 'Screens/Loyalty/Rules',
  component: LoyaltyRulesScreen,
  tags: ['route:/dashboard/loyalty-rules'],
  decorators: [inShell({ dashboard: PATH.loyalty, tabBar: 'account' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LoyaltyRulesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};
