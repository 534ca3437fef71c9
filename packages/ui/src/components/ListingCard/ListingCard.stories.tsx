import { sampleListing } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Container } from '../../primitives/Container/Container';
import { Stack } from '../../primitives/Stack/Stack';
import { awkwardListings, expectNoSidewaysScroll, favoritesOf } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320, ON_PHONE } from '../../stories/viewports';
import { ListingCard } from './ListingCard';
import { ListingCardSkeleton } from './ListingCardSkeleton';

const awkward = awkwardListings();

const meta = {
  title: 'Components/ListingCard',
  component: ListingCard,
  args: { listing: sampleListing(), favorites: favoritesOf() },
  decorators: [
    (Story, { args }) => (
      <Container width={args.display === 'grid' ? 'form' : 'reading'} padded>
        <Story />
      </Container>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary:
        'A listing in brief. The whole card is a link, and the heart is a button of its own.',
      use: ['Through `ListingList`, which sets the spacing and columns.'],
      avoid: ["For an owner's listing with its actions."],
      keyboard: { Tab: 'Moves to the card, then to its heart.', Enter: 'Opens the listing.' },
    }),
  },
} satisfies Meta<typeof ListingCard>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Row: Story = {};

export const Grid: Story = { args: { display: 'grid' } };

export const Saved: Story = { args: { favorites: favoritesOf(sampleListing().id) } };

export const LongestAt320: Story = {
  globals: AT_320,
  args: { listing: awkward.longest },
  play: expectNoSidewaysScroll,
};

export const NoPhoto: Story = { args: { listing: awkward.imported } };

export const Job: Story = { args: { listing: awkward.job } };

export const Expired: Story = { args: { listing: awkward.expired } };

export const Loading: Story = {
  globals: ON_PHONE,
  render: (args) => (
    <Stack gap={3}>
      <ListingCard {...args} />
      <ListingCardSkeleton />
    </Stack>
  ),
  async play({ canvas }) {
    const card = canvas.getByRole('article');
    await expect(card.nextElementSibling?.clientHeight).toBe(card.clientHeight);
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    const link = canvas.getByRole('link', { name: args.listing.title });
    const { left, top } = canvas.getByRole('article').getBoundingClientRect();
    await expect(document.elementFromPoint(left + 60, top + 60)).toBe(link);

    await userEvent.tab();
    await expect(link).toHaveFocus();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.favorites?.onToggle).toHaveBeenCalledWith(args.listing.id);
  },
};
