import { CATEGORY } from '@chophien/domain';
import { sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Container } from '../../primitives/Container/Container';
import { awkwardListings, expectNoSidewaysScroll, favoritesOf } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { ListingList, ListingListSkeleton } from './ListingList';

const meta = {
  title: 'Components/ListingList',
  component: ListingList,
  args: {
    listings: [...Object.values(awkwardListings()), ...sampleListings({ count: 6 })],
    favorites: favoritesOf(9003),
  },
  decorators: [
    (Story) => (
      <Container padded>
        <Story />
      </Container>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary: 'Listing cards as rows, a grid or a strip. `ListingListSkeleton` holds their place.',
      use: ['For results, favorites and the sections of a page, inside a `Container`.'],
      avoid: ['With no listings: use `EmptyState`.'],
      keyboard: { Tab: 'Moves to each card and its heart in turn.' },
    }),
  },
} satisfies Meta<typeof ListingList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Rows: Story = {};

export const Keyboard: Story = {
  async play({ canvas, userEvent }) {
    const [first, second] = canvas.getAllByRole('link');
    for (const next of [first, canvas.getAllByRole('button')[0], second]) {
      await userEvent.tab();
      await expect(next).toHaveFocus();
    }
  },
};

export const Grid: Story = { args: { display: 'grid' } };

export const GridAt320: Story = {
  globals: AT_320,
  args: { display: 'grid' },
  play: expectNoSidewaysScroll,
};

export const Strip: Story = { args: { display: 'strip' }, play: expectNoSidewaysScroll };

export const Loading: Story = {
  args: { display: 'grid' },
  render: ({ display }) => <ListingListSkeleton display={display} count={4} />,
};

export const FirstPhotosLoadAtOnce: Story = {
  args: { listings: sampleListings({ count: 6, categoryId: CATEGORY.car }), priority: true },
  async play({ canvasElement }) {
    const eager = [...canvasElement.querySelectorAll('img')].map(
      ({ loading }) => loading === 'eager',
    );
    await expect(eager).toEqual([true, true, true, true, false, false]);
  },
};
