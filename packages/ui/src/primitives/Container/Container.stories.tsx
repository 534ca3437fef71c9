import type { Meta, StoryObj } from '@storybook/react-vite';
import { guide } from '../../stories/guide';
import { placeholders } from '../../stories/placeholders';
import { Container } from './Container';

const meta = {
  title: 'Primitives/Container',
  component: Container,
  args: { padded: true, children: placeholders('Nội dung') },
  argTypes: { children: { control: false } },
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary: "Centres a screen's content, limits its width and keeps it 16 px from the edges.",
      use: [
        'Once around a screen: `page` for lists, `reading` for articles and long forms, `form` for short ones.',
      ],
      avoid: ['Inside another container, where the side space would double.'],
    }),
  },
} satisfies Meta<typeof Container>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Page: Story = {};

export const Reading: Story = { args: { width: 'reading' } };

export const Form: Story = { args: { width: 'form' } };
