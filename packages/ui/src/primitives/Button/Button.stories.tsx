import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heart, Plus } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Button } from './Button';
import { ButtonLink } from './ButtonLink';

const meta = {
  title: 'Primitives/Button',
  component: Button,
  args: { children: 'Đăng tin', onPress: fn() },
  parameters: guide({
    summary: 'Starts an action. `ButtonLink` has the same looks and leads to a page instead.',
    use: [
      'To submit, save, retry or open something.',
      'One `filled` button for the main action of a region.',
    ],
    avoid: ['In a sentence: use `Link`.', 'To choose among options: use `RadioGroup` or `Chip`.'],
    keyboard: { Tab: 'Moves focus to it, also while it is busy.', 'Enter, Space': 'Presses it.' },
  }),
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = { args: { icon: Plus } };

export const Variants: Story = {
  render: (args) => (
    <Inline gap={3}>
      <Button {...args} />
      <Button {...args} variant="soft">
        Nhắn tin
      </Button>
      <Button {...args} variant="outline">
        Quay lại
      </Button>
      <Button {...args} variant="plain">
        Bỏ qua
      </Button>
      <Button {...args} variant="critical">
        Xóa tin
      </Button>
      <Button {...args} variant="plain" icon={Heart} iconOnly>
        Lưu tin
      </Button>
      <Button {...args} disabled>
        Gửi lại mã
      </Button>
      <ButtonLink href="/tim-kiem" variant="soft">
        Xem tin mới
      </ButtonLink>
    </Inline>
  ),
};

export const Keyboard: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter} ');
    await expect(args.onPress).toHaveBeenCalledTimes(2);
  },
};

export const Busy: Story = {
  args: { busy: true },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('button')).toHaveFocus();
    await expect(canvas.getByRole('status')).toHaveTextContent('Đang xử lý');
    await expect(args.onPress).not.toHaveBeenCalled();
  },
};
