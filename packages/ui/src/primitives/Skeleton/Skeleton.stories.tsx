import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { Stack } from '../Stack/Stack';
import { Skeleton } from './Skeleton';

const meta = {
  title: 'Primitives/Skeleton',
  component: Skeleton,
  parameters: guide({
    summary: 'Holds the place of something that is loading, at its size.',
    use: ['Inside the layout of the real content, beside a hidden `status` text.'],
    avoid: ['For an action under way: use a busy `Button`.'],
  }),
} satisfies Meta<typeof Skeleton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Line: Story = {};

export const Shapes: Story = {
  render: () => (
    <Stack gap={3}>
      <Skeleton shape="circle" />
      <div>
        <Skeleton />
        <Skeleton width="long" />
        <Skeleton width="short" />
      </div>
      <Skeleton shape="control" width="half" />
    </Stack>
  ),
};
