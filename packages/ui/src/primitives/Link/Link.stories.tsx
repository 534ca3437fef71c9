import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Text } from '../Text/Text';
import { Link } from './Link';

const meta = {
  title: 'Primitives/Link',
  component: Link,
  args: { href: '/account/policy', children: 'quy chế hoạt động' },
  parameters: guide({
    summary: "Leads to another page, through the app's router.",
    use: [
      'With words that name the destination.',
      '`newTab`, only from a form that would otherwise be left half filled.',
    ],
    avoid: ['For an action: use `Button`.', "For a region's main next step: use `ButtonLink`."],
    keyboard: { Tab: 'Moves focus to it.', Enter: 'Follows it.' },
  }),
} satisfies Meta<typeof Link>;
export default meta;

type Story = StoryObj<typeof meta>;

export const InASentence: Story = {
  render: (args) => (
    <Text>
      Khi đăng tin, bạn đồng ý với <Link {...args} /> của chúng tôi.
    </Text>
  ),
};

export const Standalone: Story = {
  args: { variant: 'standalone', href: '/tim-kiem', children: 'Xem tất cả' },
};

export const Quiet: Story = { args: { variant: 'quiet', href: '/xe-may', children: 'Xe máy' } };

export const NewTab: Story = {
  args: { newTab: true },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: /mở trong thẻ mới/ })).toHaveFocus();
  },
};
