import { changeSettings, defaultSettings, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, within } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { NotificationSettingsScreen } from './NotificationSettingsScreen';

const chosen = changeSettings(defaultSettings(), {
  notifications: [{ kind: 'saved_search', email: false }],
});

const meta = {
  title: 'Screens/Notification/Settings',
  component: NotificationSettingsScreen,
  tags: ['route:/dashboard/profile/notifications'],
  args: {
    settings: ready({ ...chosen, sends_mail: true }),
    email: 'lan.nguyen@example.com',
    onChange: fn(),
  },
  decorators: [
    inShell({ dashboard: PATH.notificationSettings, mobileFooter: false, tabBar: 'account' }),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NotificationSettingsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas, userEvent, args }) {
    const switchesOf = (name: string) =>
      within(canvas.getByRole('group', { name })).getAllByRole('switch');

    switchesOf('Giảm giá')[0]?.focus();
    await userEvent.keyboard('{Tab} ');
    await expect(args.onChange).toHaveBeenCalledWith({
      notifications: [{ kind: 'price_drop', email: false }],
    });
    for (const locked of switchesOf('Bảo mật tài khoản')) await expect(locked).toBeDisabled();
  },
};

export const Loading: Story = { args: { settings: LOADING } };

/** A new account: the defaults, and no e-mail address yet. */
export const Empty: Story = {
  args: { settings: ready({ ...defaultSettings(), sends_mail: true }), email: null },
};

export const Failed: Story = { args: { settings: failed() } };

export const SiteWithoutMail: Story = {
  args: { settings: ready({ ...chosen, sends_mail: false }) },
  async play({ canvas }) {
    await expect(canvas.queryByRole('switch', { name: 'Qua e-mail' })).toBeNull();
  },
};

export const LongAddressAt320: Story = {
  globals: AT_320,
  args: { email: `${'nguyenthilan'.repeat(5)}@example.com` },
  play: expectNoSidewaysScroll,
};
