import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Link } from '../Link/Link';
import { LinkList } from '../LinkList/LinkList';
import { Dropdown } from './Dropdown';

const meta = {
  title: 'Primitives/Dropdown',
  component: Dropdown,
  args: {
    label: 'Mua bán',
    children: (
      <LinkList
        items={[
          { label: 'Ô tô', url: '/o-to' },
          { label: 'Xe máy', url: '/xe-may' },
        ]}
      />
    ),
  },
  render: (args) => (
    <Inline gap={4}>
      <Dropdown {...args} />
      <Link href="/">Trang chủ</Link>
    </Inline>
  ),
  parameters: guide({
    summary: 'Shows a panel of links under a button. It works without JavaScript.',
    use: ['For navigation on public pages, which must stay light.'],
    avoid: ['For a value in a form: use `Select`.'],
    keyboard: {
      'Enter, Space': 'Opens or closes it.',
      Tab: 'Moves through its links; leaving them closes it.',
      Escape: 'Closes it and returns focus to its button.',
    },
  }),
} satisfies Meta<typeof Dropdown>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Mua bán'));
    await expect(canvas.getByText('Ô tô')).toBeVisible();
  },
};

export const Closing: Story = {
  async play({ canvas, canvasElement, userEvent }) {
    const [trigger, link] = [canvas.getByText('Mua bán'), canvas.getByText('Ô tô')];
    const ways = [
      () => userEvent.keyboard('{Escape}'),
      () => userEvent.click(canvasElement),
      () => userEvent.click(link),
      () => userEvent.keyboard('{Tab}{Tab}'),
      () => dispatchEvent(new PopStateEvent('popstate')),
    ];

    for (const close of ways) {
      await userEvent.click(trigger);
      link.closest('a')?.focus();
      await expect(link).toBeVisible();
      await close();
      await expect(link).not.toBeVisible();
    }
    await expect(trigger).toHaveFocus();
  },
};
