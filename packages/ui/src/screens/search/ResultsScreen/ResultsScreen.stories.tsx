import { CATEGORY, MAX_QUERY_LENGTH, PAGING } from '@chophien/domain';
import { sampleListing, sampleListings } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor, within } from 'storybook/test';
import {
  awkwardListings,
  DIRECTORY,
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  OFFLINE,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { ResultsScreen } from './ResultsScreen';

const houses = sampleListings({ count: PAGING.defaultLimit, categoryId: CATEGORY.propertySale });
const mixed = sampleListings({ count: PAGING.defaultLimit, seed: 5 });
const found = (items: typeof houses, total = items.length, total_is_exact = true) =>
  ready({ items, total, total_is_exact });
const retry = fn();

const meta = {
  title: 'Screens/Search/Results',
  component: ResultsScreen,
  tags: ['route:/tim-kiem', 'route:/:category'],
  args: {
    filters: { category_id: CATEGORY.propertySale },
    directory: DIRECTORY,
    page: 1,
    results: found(houses, 412),
    display: 'row',
    favorites: favoritesOf(10_002),
    onDisplayChange: fn(),
    onFiltersChange: fn(),
  },
  decorators: [inShell({ mobile: 'search', tabBar: 'search' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof ResultsScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

const filters = {
  category_id: CATEGORY.propertySale,
  city_id: 79,
  district_id: 778,
  price_max: 5e9,
};

export const Full: Story = {};

export const Loading: Story = { args: { results: LOADING } };

export const Empty: Story = {
  args: { filters: { ...filters, q: 'biet thu ho boi' }, results: found([]) },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Bỏ bộ lọc' })).toHaveAttribute(
      'href',
      '/tim-kiem?q=biet+thu+ho+boi',
    );
  },
};

export const Failed: Story = {
  args: { results: failed(OFFLINE, retry) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Thử lại' }));
    await expect(retry).toHaveBeenCalledOnce();
  },
};

export const Filtered: Story = {
  args: { filters, results: found([sampleListing()]) },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Bỏ Quận 7' })).toHaveAttribute(
      'href',
      '/mua-ban-nha-dat?price_max=5000000000',
    );
    await expect(canvas.getByRole('link', { name: 'Bỏ Dưới 5 tỷ' })).toHaveAttribute(
      'href',
      '/mua-ban-nha-dat/ho-chi-minh/quan-7',
    );
  },
};

export const Grid: Story = {
  args: { filters: {}, display: 'grid', page: 10, results: found(mixed, 40_972) },
};

export const BeyondCountedTotal: Story = {
  args: { filters: { q: 'chính chủ' }, page: 50, results: found(mixed, 1000, false) },
  async play({ canvas }) {
    await expect(canvas.getByText('1.000+')).toBeVisible();
    await expect(canvas.getByRole('link', { name: 'Trang 51' })).toBeVisible();
  },
};

export const NoKeywordMatch: Story = { args: { filters: { q: 'xe bay' }, results: found([]) } };

export const NoFilterMatch: Story = { args: { filters, results: found([]) } };

export const EmptyCategory: Story = { args: { results: found([]) } };

export const PastTheEnd: Story = { args: { page: 42, results: found([], 412) } };

export const Sorting: Story = {
  args: { page: 3, results: found(houses.slice(0, 3), 43) },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByText('Sắp xếp:'));
    await expect(canvas.getByRole('link', { name: 'Giá thấp trước' })).toHaveAttribute(
      'href',
      '/mua-ban-nha-dat?sort=price_asc',
    );
  },
};

export const ApplyingFilters: Story = {
  args: { filters, results: found([sampleListing()]) },
  async play({ args, canvas, userEvent }) {
    const page = within(document.body);
    canvas.getByRole('button', { name: 'Bộ lọc' }).focus();
    await userEvent.keyboard('{Enter}');
    const sheet = await page.findByRole('dialog', {}, { timeout: 30_000 });
    await userEvent.click(within(sheet).getByRole('button', { name: 'Áp dụng' }));
    await expect(args.onFiltersChange).toHaveBeenCalledWith(expect.objectContaining(filters));
    await waitFor(() => expect(page.queryByRole('dialog')).toBeNull());
  },
};

export const AwkwardAt320: Story = {
  globals: AT_320,
  args: {
    filters: { ...filters, q: 'a'.repeat(MAX_QUERY_LENGTH) },
    page: 250,
    results: found(Object.values(awkwardListings()), 1_234_567),
  },
  play: expectNoSidewaysScroll,
};
