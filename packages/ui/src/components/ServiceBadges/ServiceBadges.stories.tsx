import { SERVICE } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Stack } from '../../primitives/Stack/Stack';
import { guide } from '../../stories/guide';
import { ServiceBadges } from './ServiceBadges';

const meta = {
  title: 'Components/ServiceBadges',
  component: ServiceBadges,
  args: { services: SERVICE.vip1 | SERVICE.vip3 | SERVICE.featured },
  parameters: guide({
    summary: "A listing's highest VIP tier, with Nổi bật beside it.",
    use: ['On cards and on the listing page.'],
    avoid: ["For a user's rank: use `RankBadge`."],
  }),
} satisfies Meta<typeof ServiceBadges>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Combined: Story = {
  async play({ canvasElement }) {
    await expect(canvasElement).toHaveTextContent(/^VIP 1Nổi bật$/);
  },
};

export const Each: Story = {
  render: () => (
    <Stack gap={2}>
      {[
        SERVICE.vipS,
        SERVICE.vip1,
        SERVICE.vip2,
        SERVICE.vip3,
        SERVICE.featured,
        SERVICE.ordinary,
      ].map((id) => (
        <ServiceBadges key={id} services={id} />
      ))}
    </Stack>
  ),
};
