import { PATH } from '@chophien/domain';
import { SAMPLE_SELF, SAMPLE_WALLET } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Container } from '../../primitives/Container/Container';
import { Heading } from '../../primitives/Heading/Heading';
import { LOADING, ready } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { ON_DESKTOP } from '../../stories/viewports';
import { DashboardFrame } from './DashboardFrame';

const meta = {
  title: 'Components/DashboardFrame',
  component: DashboardFrame,
  args: {
    user: SAMPLE_SELF,
    wallet: ready(SAMPLE_WALLET),
    staff: true,
    path: PATH.changePassword,
    unread: { messages: 3, notifications: 0 },
    children: (
      <Container width="reading" padded>
        <Heading level={1}>Đổi mật khẩu</Heading>
      </Container>
    ),
  },
  globals: ON_DESKTOP,
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary: "Puts the account's menu beside a screen, from 990 px up.",
      use: ["Around the screens of a user's own account."],
      avoid: ['For public pages. On a phone it shows no menu, since the account page is one.'],
    }),
  },
} satisfies Meta<typeof DashboardFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const BelowAnEntry: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent(
      'Hồ sơ và bảo mật',
    );
    await expect(canvas.getByRole('link', { name: /Tin nhắn/ })).toHaveTextContent('3 mới');
    await expect(canvas.getByRole('link', { name: /Số dư/ })).toHaveTextContent('1.126.600 đ');
  },
};

export const UserNotYetKnown: Story = {
  args: {
    user: undefined,
    wallet: LOADING,
    staff: false,
    unread: undefined,
    path: PATH.notificationSettings,
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent(
      'Cài đặt thông báo',
    );
  },
};
