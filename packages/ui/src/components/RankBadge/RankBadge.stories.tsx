import { USER_TYPE } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inline } from '../../primitives/Inline/Inline';
import { guide } from '../../stories/guide';
import { RankBadge } from './RankBadge';

const meta = {
  title: 'Components/RankBadge',
  component: RankBadge,
  args: { userTypeId: USER_TYPE.gold },
  parameters: guide({
    summary: "A user's loyalty rank, or that they are an agent.",
    use: ["Beside a user's name."],
    avoid: ["For a listing's tier: use `ServiceBadges`."],
  }),
} satisfies Meta<typeof RankBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Gold: Story = {};

export const Each: Story = {
  render: () => (
    <Inline gap={2}>
      {Object.values(USER_TYPE).map((id) => (
        <RankBadge key={id} userTypeId={id} />
      ))}
    </Inline>
  ),
};
