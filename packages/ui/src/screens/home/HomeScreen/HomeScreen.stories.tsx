import { CATEGORY_TREE } from '@chophien/domain/catalog';
import {
  SAMPLE_BANNER,
  SAMPLE_NEWS,
  SAMPLE_SITE_CONFIG,
  sampleHome,
  samplePhoto,
} from '@chophien/domain/samples';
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
import { PromoBanner } from '../../content/PromoBanner/PromoBanner';
import { HomeScreen } from './HomeScreen';

const home = sampleHome();

const meta = {
  title: 'Screens/Home/Home',
  component: HomeScreen,
  tags: ['route:/'],
  args: {
    home: ready(home),
    categories: CATEGORY_TREE,
    menu: SAMPLE_SITE_CONFIG.menu_home,
    favorites: favoritesOf(20_002),
    banner: <PromoBanner banner={{ ...SAMPLE_BANNER, picture: samplePhoto(0) }} />,
    news: SAMPLE_NEWS,
  },
  decorators: [inShell({ mobile: 'home', tabBar: 'home' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof HomeScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Loading: Story = { args: { home: LOADING } };

export const Empty: Story = {
  args: { home: ready({ categories: [], featured: [], latest: [] }), favorites: favoritesOf() },
};

export const Failed: Story = { args: { home: failed() } };

export const NothingFeatured: Story = {
  args: { home: ready({ ...home, featured: [] }) },
  async play({ canvas }) {
    await expect(canvas.queryByRole('heading', { name: 'Tin nổi bật' })).toBeNull();
    await expect(canvas.getByRole('link', { name: 'Xem tất cả' })).toHaveAttribute(
      'href',
      '/tim-kiem?sort=newest',
    );
  },
};

export const AwkwardAt320: Story = {
  globals: AT_320,
  args: { home: ready({ ...home, featured: Object.values(awkwardListings()) }) },
  play: expectNoSidewaysScroll,
};
