import type { Meta, StoryObj } from '@storybook/react-vite';
import { atFormWidth } from '../../stories/atFormWidth';
import { guide } from '../../stories/guide';
import { Progress } from './Progress';

const meta = {
  title: 'Primitives/Progress',
  component: Progress,
  args: { label: 'Tải ảnh lên' },
  decorators: [atFormWidth],
  parameters: guide({
    summary: 'How far an upload or an import has come.',
    use: ['For work that takes more than a moment.'],
    avoid: ['For content that is loading: use `Skeleton`.'],
  }),
} satisfies Meta<typeof Progress>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Partway: Story = { args: { value: 0.6 } };

export const Unknown: Story = {};
