import type { Meta, StoryObj } from '@storybook/react-vite';
import { awkwardListings, expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Stack } from '../Stack/Stack';
import { Text } from './Text';

const SIZES = ['large', 'body', 'compact', 'small', 'caption'] as const;
const TONES = ['plain', 'muted', 'brand', 'critical'] as const;

const meta = {
  title: 'Primitives/Text',
  component: Text,
  args: { children: 'Nhà đúc kiên cố, hẻm 6 m thông ra đường lớn.' },
  parameters: guide({
    summary: "Running text, in the theme's sizes and tones.",
    use: [
      '`muted`, for what supports the main fact: a place, a time, a hint.',
      '`keepBreaks`, for anything a user wrote.',
    ],
    avoid: [
      'For a title: use `Heading`.',
      "For a listing's price: use `Price`.",
      '`lines`, where the whole text can be read nowhere else.',
    ],
  }),
} satisfies Meta<typeof Text>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Body: Story = {};

export const Sizes: Story = {
  render: (args) => (
    <Stack gap={2}>
      {SIZES.map((size) => (
        <Text key={size} {...args} size={size} />
      ))}
    </Stack>
  ),
};

export const Tones: Story = {
  render: (args) => (
    <Stack gap={2}>
      {TONES.map((tone) => (
        <Text key={tone} {...args} tone={tone} />
      ))}
    </Stack>
  ),
};

export const WrittenByAUser: Story = {
  args: {
    keepBreaks: true,
    children: 'Xe chính chủ, máy zin.\n\n- Biển TP. Hồ Chí Minh\n- Giá <b>còn bớt</b>',
  },
};

export const CutAfterTwoLines: Story = {
  args: { lines: 2, weight: 'strong', children: awkwardListings().longest.title },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
