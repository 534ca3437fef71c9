import { sampleJobCards, sampleTopJobs } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Container } from '../../../primitives/Container/Container';
import { favoritesOf } from '../../../stories/fixtures';
import { JobList } from './JobList';

const meta = {
  title: 'Screens/Job/JobList',
  component: JobList,
  args: { listings: sampleJobCards(4), favorites: favoritesOf() },
  decorators: [
    (Story) => (
      <Container padded>
        <Story />
      </Container>
    ),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof JobList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Rows: Story = {};

export const Strip: Story = { args: { listings: sampleTopJobs(4), display: 'strip' } };
