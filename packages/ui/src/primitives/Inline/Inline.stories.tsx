import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { placeholders } from '../../stories/placeholders';
import { AT_320 } from '../../stories/viewports';
import { Inline } from './Inline';

const meta = {
  title: 'Primitives/Inline',
  component: Inline,
  args: { gap: 2, children: placeholders('Chính chủ', 'Sổ hồng riêng', 'Hẻm xe hơi', 'Gần chợ') },
  argTypes: { children: { control: false } },
  parameters: guide({
    summary:
      'Lines things up in a row, each as wide as it needs, and wraps them when the room runs out.',
    use: [
      'For badges, chips and buttons side by side.',
      'With `justify="between"`, for a heading and its link.',
    ],
    avoid: ['For cells of equal width: use `Columns`.'],
  }),
} satisfies Meta<typeof Inline>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Row: Story = {};

export const SpreadApart: Story = {
  args: { justify: 'between', children: placeholders('Tin nổi bật', 'Xem tất cả') },
};

export const WrapsAt320: Story = { globals: AT_320, play: expectNoSidewaysScroll };
