import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { awkwardListings, expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Stack } from '../Stack/Stack';
import { Heading } from './Heading';

const meta = {
  title: 'Primitives/Heading',
  component: Heading,
  args: { level: 1, children: 'Mua bán nhà Quận 7, dưới 5 tỷ' },
  parameters: guide({
    summary: 'Names a screen or a section. Levels 1 and 2 grow from 990 px.',
    use: [
      'One level 1 on a screen, then 2 and 3 without skipping.',
      '`size`, when the outline and the look differ.',
    ],
    avoid: ['To make words stand out: use `Text` with `weight="strong"`.'],
  }),
} satisfies Meta<typeof Heading>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Levels: Story = {
  render: (args) => (
    <Stack gap={2}>
      <Heading {...args} />
      <Heading level={2}>Tin nổi bật</Heading>
      <Heading level={3}>Theo phường</Heading>
    </Stack>
  ),
};

export const SmallerThanItsLevel: Story = {
  args: { level: 2, size: 3, children: 'Thông tin người bán' },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 2 })).toHaveStyle({ fontSize: '16px' });
  },
};

export const StackedToneMarksAt320: Story = {
  args: { children: awkwardListings().longest.title },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
