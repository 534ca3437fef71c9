import { USER_TYPE } from '@chophien/domain';
import { SAMPLE_SELF, SAMPLE_SITE_CONFIG, SAMPLE_WALLET } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, OFFLINE, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { AccountScreen } from './AccountScreen';

const meta = {
  title: 'Screens/Account/Account',
  component: AccountScreen,
  tags: ['route:/account/profile'],
  args: {
    self: ready(SAMPLE_SELF),
    wallet: ready(SAMPLE_WALLET),
    config: SAMPLE_SITE_CONFIG,
    theme: 'system',
    onThemeChange: fn(),
    onSwitchAccount: fn(),
    unread: { messages: 2, notifications: 5 },
  },
  decorators: [inShell({ tabBar: 'account', account: 'user', mobileFooter: false })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AccountScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { self: LOADING, wallet: LOADING } };

/** A site with no support contacts. */
export const Empty: Story = {
  args: { config: { support_phone: '', help_email: '' } },
};

export const Failed: Story = { args: { self: failed(OFFLINE), wallet: failed(OFFLINE) } };

export const LongNameAt320: Story = {
  globals: AT_320,
  args: {
    staff: true,
    wallet: ready({
      ...SAMPLE_WALLET,
      user_type_id: USER_TYPE.diamond,
      main_balance: 1_250_000_000,
      points: 104_250,
    }),
    self: ready({
      ...SAMPLE_SELF,
      full_name: 'CÔNG TẰNG TÔN NỮ NGUYỄN THỊ DIỄM QUỲNH',
      user_type_id: USER_TYPE.diamond,
    }),
  },
  play: expectNoSidewaysScroll,
};
