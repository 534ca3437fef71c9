import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { Waiting } from './Waiting';

const meta = {
  title: 'Components/Waiting',
  component: Waiting,
  args: { children: 'Đang đăng xuất…' },
  parameters: guide({
    summary: 'A whole screen that says what is being waited for.',
    use: ['Before a redirect, when no content will follow here.'],
    avoid: ['For content that is loading: use `Skeleton`.'],
  }),
} satisfies Meta<typeof Waiting>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
