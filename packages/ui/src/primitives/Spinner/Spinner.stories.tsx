import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Spinner } from './Spinner';

const meta = {
  title: 'Primitives/Spinner',
  component: Spinner,
  parameters: guide({
    summary: 'Shows that something small is under way, for a time that is not known.',
    use: ['Beside a few words that say what is awaited.'],
    avoid: [
      'For content that loads: use `Skeleton`.',
      'For uploads: use `Progress`.',
      'In a button: use its `busy`.',
    ],
  }),
} satisfies Meta<typeof Spinner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const BesideText: Story = {
  render: (args) => (
    <Inline gap={2}>
      <Spinner {...args} />
      Đang chờ ngân hàng xác nhận…
    </Inline>
  ),
};

export const Alone: Story = { args: { label: 'Đang tải' } };
