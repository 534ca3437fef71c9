import { SAMPLE_BANNER, samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Stack } from '../../../primitives/Stack/Stack';
import { expectNoSidewaysScroll } from '../../../stories/fixtures';
import { AT_320 } from '../../../stories/viewports';
import { PromoBanner } from './PromoBanner';

const meta = {
  title: 'Screens/Content/Banner',
  component: PromoBanner,
  tags: ['route:/', 'route:/tim-kiem'],
  args: { banner: SAMPLE_BANNER },
} satisfies Meta<typeof PromoBanner>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Tones: Story = {
  render: ({ banner }) => (
    <Stack gap={3}>
      <PromoBanner banner={banner} />
      <PromoBanner banner={{ ...banner, tone: 'brand' }} />
      <PromoBanner banner={{ ...banner, tone: 'caution', picture: samplePhoto(0) }} />
    </Stack>
  ),
};

export const LongAt320: Story = {
  globals: AT_320,
  args: {
    banner: { ...SAMPLE_BANNER, title: SAMPLE_BANNER.text.toUpperCase(), picture: samplePhoto(1) },
  },
  play: expectNoSidewaysScroll,
};
