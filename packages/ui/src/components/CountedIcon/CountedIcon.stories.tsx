import type { Meta, StoryObj } from '@storybook/react-vite';
import { Heart } from 'lucide-react';
import { expect } from 'storybook/test';
import { Inline } from '../../primitives/Inline/Inline';
import { guide } from '../../stories/guide';
import { CountedIcon } from './CountedIcon';

const meta = {
  title: 'Components/CountedIcon',
  component: CountedIcon,
  args: { of: Heart, count: 3 },
  render: (args) => (
    <Inline gap={0}>
      <CountedIcon {...args} />
    </Inline>
  ),
  parameters: guide({
    summary: 'An icon with a count in its corner.',
    use: ['In a link of the header or tab bar, whose label says the count too.'],
    avoid: ['For a count in text: use `Badge`.'],
  }),
} satisfies Meta<typeof CountedIcon>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Few: Story = {};

export const Many: Story = {
  args: { count: 500 },
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent('99+');
  },
};
