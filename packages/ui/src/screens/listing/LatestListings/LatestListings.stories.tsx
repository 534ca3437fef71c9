import { sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { favoritesOf } from '../../../stories/fixtures';
import { LatestListings } from './LatestListings';

const meta = {
  title: 'Screens/Listing/LatestListings',
  component: LatestListings,
  tags: ['route:/tin/:slug'],
  args: { listings: sampleListings({ count: 8 }), favorites: favoritesOf() },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof LatestListings>;
export default meta;

export const Full: StoryObj<typeof meta> = {
  async play({ args: { listings = [] }, canvas }) {
    const urls = canvas.getAllByRole('link').map((link) => link.getAttribute('href'));
    await expect(urls).toEqual(expect.arrayContaining(listings.map(({ url }) => url)));
  },
};
