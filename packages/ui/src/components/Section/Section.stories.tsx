import { PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Text } from '../../primitives/Text/Text';
import { guide } from '../../stories/guide';
import { Section } from './Section';

const meta = {
  title: 'Components/Section',
  component: Section,
  args: { title: 'Tin mới đăng', children: <Text>Những tin vừa được đăng trong hôm nay.</Text> },
  parameters: guide({
    summary: 'A named region of a screen, with an optional link to more.',
    use: ['For each part under the level 1 heading.'],
    avoid: ['For a group of fields in a form.'],
  }),
} satisfies Meta<typeof Section>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithLink: Story = { args: { more: { label: 'Xem tất cả', url: PATH.search } } };

export const Small: Story = { args: { size: 'small' } };
