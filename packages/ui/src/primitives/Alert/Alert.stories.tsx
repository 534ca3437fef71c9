import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Button } from '../Button/Button';
import { Alert } from './Alert';

const onRetry = fn().mockName('retry');

const meta = {
  title: 'Primitives/Alert',
  component: Alert,
  args: { tone: 'info', children: 'Tin của bạn đang chờ duyệt.' },
  parameters: guide({
    summary:
      'A message that stays in the page, next to what it is about. Its icon tells the tone as well as its colour does.',
    use: [
      'For a state the user should know of: waiting, expired, refused.',
      'For a failure that belongs to no single field.',
    ],
    avoid: [
      'To confirm a quick action: use a toast.',
      "For one field's error: use its `error`.",
      'When nothing could be loaded: use `ErrorState`.',
    ],
  }),
} satisfies Meta<typeof Alert>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Info: Story = {};

export const Positive: Story = {
  args: { tone: 'positive', children: 'Bạn đã nạp 500.000 đ vào tài khoản chính.' },
};

export const Caution: Story = { args: { tone: 'caution', children: 'Tin sẽ hết hạn sau 2 ngày.' } };

export const CriticalWithActionAt320: Story = {
  args: {
    tone: 'critical',
    children: 'Mất kết nối mạng. Bạn hãy kiểm tra kết nối rồi thử lại.',
    action: (
      <Button variant="outline" onPress={onRetry}>
        Thử lại
      </Button>
    ),
  },
  globals: AT_320,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('alert')).toHaveTextContent('Mất kết nối mạng');
    await userEvent.keyboard('{Tab}{Enter}');
    await expect(onRetry).toHaveBeenCalledOnce();
  },
};
