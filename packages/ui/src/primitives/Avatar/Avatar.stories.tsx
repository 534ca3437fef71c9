import { samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Inline } from '../Inline/Inline';
import { Avatar } from './Avatar';

const meta = {
  title: 'Primitives/Avatar',
  component: Avatar,
  args: { name: 'Nguyễn Thị Ánh' },
  parameters: guide({
    summary: 'Stands for a person with their picture, or the initial of their given name.',
    use: ['Beside a name, which screen readers get instead.'],
    avoid: ['Alone in a link or button: add a hidden label.'],
  }),
} satisfies Meta<typeof Avatar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const GivenName: Story = {
  async play({ canvas }) {
    await expect(canvas.getByText('Á')).toBeVisible();
  },
};

export const Sizes: Story = {
  render: (args) => (
    <Inline gap={3}>
      <Avatar {...args} size="tiny" />
      <Avatar {...args} size="small" />
      <Avatar {...args} />
      <Avatar {...args} size="large" />
      <Avatar {...args} size="huge" src={samplePhoto(1).url} />
    </Inline>
  ),
};

export const Anonymous: Story = { args: { name: null } };
