import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { placeholders } from '../../stories/placeholders';
import { AT_320 } from '../../stories/viewports';
import { Columns } from './Columns';

const meta = {
  title: 'Primitives/Columns',
  component: Columns,
  args: {
    layout: 'thirds',
    gap: 4,
    children: placeholders('Tỉnh, thành phố', 'Quận, huyện', 'Phường, xã'),
  },
  argTypes: { children: { control: false } },
  parameters: guide({
    summary: 'Divides the width into columns, which stack on a narrow screen by CSS alone.',
    use: [
      'For related fields or cards side by side.',
      '`aside`, for content with a 320 px side column on desktop.',
    ],
    avoid: [
      'For things of their own width: use `Inline`.',
      'For records with headings: use `DataTable`.',
    ],
  }),
} satisfies Meta<typeof Columns>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Thirds: Story = {};

export const Halves: Story = {
  args: { layout: 'halves', children: placeholders('Hãng xe', 'Dòng xe') },
};

export const Aside: Story = {
  args: { layout: 'aside', children: placeholders('Kết quả', 'Theo phường') },
};

export const PairAt320: Story = {
  args: { layout: 'pair', children: placeholders('Từ', 'Đến') },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
