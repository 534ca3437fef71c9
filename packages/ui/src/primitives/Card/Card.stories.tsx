import type { Meta, StoryObj } from '@storybook/react-vite';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { Heading } from '../Heading/Heading';
import { Stack } from '../Stack/Stack';
import { Text } from '../Text/Text';
import { Card } from './Card';

const meta = {
  title: 'Primitives/Card',
  component: Card,
  args: {
    children: (
      <Stack gap={1}>
        <Heading level={2} size={3}>
          Mua bán an toàn
        </Heading>
        <Text tone="muted">Hãy xem hàng tận nơi trước khi chuyển tiền.</Text>
      </Stack>
    ),
  },
  argTypes: { children: { control: false } },
  parameters: guide({
    summary: 'A surface that holds one subject apart from the page.',
    use: ['For a section of a dashboard, a side column or a form.'],
    avoid: [
      'Inside another card.',
      'For a listing: use `ListingCard`.',
      'For news that needs attention: use `Alert`.',
    ],
  }),
} satisfies Meta<typeof Card>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithHeading: Story = {};

export const UnbrokenTextAt320: Story = {
  args: { children: 'LIÊNHỆCHÍNHCHỦ'.repeat(6) },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};
