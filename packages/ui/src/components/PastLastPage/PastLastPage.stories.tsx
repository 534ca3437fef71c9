import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { PastLastPage } from './PastLastPage';

const meta = {
  title: 'Components/PastLastPage',
  component: PastLastPage,
  args: { page: 42, firstHref: PATH.search },
  parameters: guide({
    summary: 'Says that a list has no such page, and leads to its first.',
    use: ['When a page after the first has no items.'],
    avoid: ['When the first page is empty: use `EmptyState`.'],
  }),
} satisfies Meta<typeof PastLastPage>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
