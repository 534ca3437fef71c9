import { sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { FavoritesScreen } from './FavoritesScreen';

const items = [...sampleListings({ count: 3 }), ...Object.values(awkwardListings())];

const meta = {
  title: 'Screens/Favorite/Favorites',
  component: FavoritesScreen,
  tags: ['route:/account/favorite'],
  args: {
    listings: ready({ items, total: 47 }),
    page: 3,
    favorites: favoritesOf(...items.map(({ id }) => id)),
    guest: false,
  },
  decorators: [
    (Story, context) =>
      inShell({ tabBar: 'favorites', account: context.args.guest ? 'guest' : 'user' })(
        Story,
        context,
      ),
  ],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof FavoritesScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Trang 2' })).toHaveAttribute(
      'href',
      '/account/favorite?page=2',
    );
  },
};

export const Loading: Story = { args: { listings: LOADING } };

export const Empty: Story = {
  args: { page: 1, listings: ready({ items: [], total: 0 }), favorites: favoritesOf() },
};

export const Failed: Story = { args: { listings: failed() } };

export const Guest: Story = {
  args: { guest: true, page: 1, listings: ready({ items, total: items.length }) },
};

export const PastTheEnd: Story = { args: { page: 9, listings: ready({ items: [], total: 47 }) } };

export const At320: Story = { globals: AT_320, play: expectNoSidewaysScroll };
