import { FEEDBACK_TOPICS, invalidFields, PATH } from '@chophien/domain';
import { SAMPLE_SITE_CONFIG } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { expectNoSidewaysScroll, failed, LOADING, ready } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ContactScreen } from './ContactScreen';

const draft = { topic_id: 2, body: 'Tôi muốn đổi ảnh bìa của tin đã đăng thì làm thế nào?' };

const meta = {
  title: 'Screens/Feedback/Contact',
  component: ContactScreen,
  tags: ['route:/contact'],
  args: {
    config: SAMPLE_SITE_CONFIG,
    topics: ready(FEEDBACK_TOPICS),
    draft,
    loginHref: null,
    busy: false,
    failure: null,
    sent: false,
    onChange: fn(),
    onSubmit: fn(),
    onWriteAgain: fn(),
  },
  decorators: [
    (Story, context) =>
      inShell({ account: context.args.loginHref ? 'guest' : 'user' })(Story, context),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ContactScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ args, canvas, userEvent }) {
    canvas.getByRole('radio', { name: 'Đăng tin' }).focus();
    await userEvent.keyboard('{ArrowDown}');
    await expect(args.onChange).toHaveBeenLastCalledWith({ ...draft, topic_id: 3 });
    canvas.getByRole('textbox', { name: 'Nội dung' }).focus();
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onSubmit).toHaveBeenCalledOnce();
  },
};

export const Loading: Story = { args: { topics: LOADING } };

export const Failed: Story = { args: { topics: failed() } };

export const GuestAt320: Story = {
  globals: AT_320,
  args: { loginHref: PATH.login },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Đăng nhập để gửi' })).toBeVisible();
    await expect(canvas.queryByRole('button', { name: 'Gửi lời nhắn' })).toBeNull();
    await expectNoSidewaysScroll();
  },
};

export const SentEmpty: Story = {
  args: {
    draft: { topic_id: null, body: '' },
    failure: invalidFields({ topic_id: 'Bạn chưa chọn chủ đề.', body: 'Bạn chưa nhập nội dung.' }),
  },
  play: ({ canvas }) =>
    waitFor(() => expect(canvas.getByRole('radio', { name: 'Tài khoản' })).toHaveFocus()),
};

export const Sent: Story = {
  args: { sent: true },
  async play({ args, userEvent }) {
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(args.onWriteAgain).toHaveBeenCalledOnce();
  },
};
