import { CATEGORY, MAX_QUERY_LENGTH, PAGING, SERVICE, type Understood } from '@chophien/domain';
import {
  sampleListing,
  sampleListings,
  sampleLocations,
  sampleQuickLinks,
  sampleTextLinks,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor, within } from 'storybook/test';
import { useSampleChoices } from '../../../stories/filterChoices';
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
import { TAN_THUAN_DONG } from '../../../stories/places';
import { AT_320, ON_DESKTOP } from '../../../stories/viewports';
import { SaveSearchButton } from '../../savedSearch/SaveSearchButton/SaveSearchButton';
import { ResultsScreen } from './ResultsScreen';

const houses = sampleListings({ count: PAGING.defaultLimit, categoryId: CATEGORY.propertySale });
const cars = sampleListings({ count: 4, categoryId: CATEGORY.car });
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
  render: function WithSamples(args) {
    const quickLinks = sampleQuickLinks(args.filters, args.outline?.read);
    const { read } = quickLinks.outline;
    const hasListings = args.results.status === 'ready' && args.results.data.total > 0;
    return (
      <ResultsScreen
        outline={quickLinks.outline}
        quickLinks={quickLinks}
        locations={hasListings ? sampleLocations(read) : undefined}
        textLinks={sampleTextLinks(read)}
        choices={useSampleChoices()}
        saveSearch={<SaveSearchButton state="unsaved" onSave={fn()} onManage={fn()} />}
        {...args}
      />
    );
  },
  decorators: [inShell({ mobile: 'search' })],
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

const featured = sampleListings({ count: 7, seed: 9, categoryId: CATEGORY.propertySale }).map(
  (listing) => ({ ...listing, services: SERVICE.featured }),
);

export const Full: Story = { args: { filters, featured } };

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
      '/mua-ban-nha-dat/ho-chi-minh?price_max=5000000000',
    );
    await expect(canvas.getByRole('link', { name: 'Bỏ Dưới 5 tỷ' })).toHaveAttribute(
      'href',
      '/mua-ban-nha-dat/ho-chi-minh/quan-7',
    );
  },
};

export const InapplicableFilters: Story = {
  args: {
    filters: { category_id: CATEGORY.job, gearbox: 2, brand_id: 999_999 },
    results: found([]),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Bỏ Số sàn' })).toHaveAttribute(
      'href',
      '/viec-lam/viec-tim-nguoi?brand_id=999999',
    );
    await expect(canvas.getByRole('link', { name: 'Bỏ Hãng đã chọn' })).toBeVisible();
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

export const AtTheOffsetLimit: Story = {
  args: { filters: { q: 'chính chủ' }, page: 501, results: found(mixed, 1000, false) },
  async play({ canvas }) {
    await expect(canvas.getByText(/Đây là trang cuối có thể mở/)).toBeVisible();
    await expect(canvas.queryByRole('link', { name: 'Trang sau' })).toBeNull();
  },
};

export const NoKeywordMatch: Story = { args: { filters: { q: 'xe bay' }, results: found([]) } };

const SENTENCE = 'can ho 2pn thu duc 2-3 ty';
const guesses = (
  [
    ['category', 'Căn hộ bán', 'can ho '],
    ['bedrooms', '2 phòng ngủ', '2pn '],
    ['place', 'Thủ Đức', 'thu duc '],
    ['price', '2 - 3 tỷ', ' 2-3 ty'],
  ] as const
).map(([kind, label, words]) => ({ kind, label, without: { q: SENTENCE.replace(words, '') } }));

const understoodAs = (understood: Understood, items = houses.slice(0, 4)) =>
  ready({ items, total: items.length, total_is_exact: true, understood });

export const SentenceUnderstood: Story = {
  args: {
    filters: { q: SENTENCE },
    outline: sampleQuickLinks({}, { category_id: CATEGORY.propertySale, city_id: 79 }).outline,
    results: understoodAs({ guesses }),
  },
  async play({ canvas }) {
    const chips = within(canvas.getByRole('group', { name: 'Lọc theo từ khóa' }));
    await expect(chips.getAllByRole('link')).toHaveLength(4);
    await expect(chips.getByRole('link', { name: 'Bỏ Thủ Đức' })).toHaveAttribute(
      'href',
      '/tim-kiem?q=can+ho+2pn+2-3+ty',
    );
  },
};

export const Corrected: Story = {
  args: {
    filters: { q: 'huyndai' },
    results: understoodAs(
      { corrected_q: 'hyundai', guesses: [{ kind: 'brand', label: 'Hyundai', without: {} }] },
      cars,
    ),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('heading', { level: 1 })).toHaveTextContent('“hyundai”');
    await expect(canvas.getByRole('link', { name: 'Tìm đúng “huyndai”' })).toHaveAttribute(
      'href',
      '/tim-kiem?q=huyndai&spelling=typed',
    );
  },
};

const loosening = {
  dropped: '2 - 3 tỷ',
  filters: { q: 'can ho 2pn thu duc' },
  total: 1000,
  total_is_exact: false,
};

export const LooseningOffered: Story = {
  args: { filters: { q: SENTENCE }, results: understoodAs({ guesses, loosening }, []) },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Xem 1.000+ tin đăng' })).toHaveAttribute(
      'href',
      '/tim-kiem?q=can+ho+2pn+thu+duc',
    );
  },
};

export const InNewWard: Story = {
  args: {
    filters: { new_province_id: 79, new_ward_id: TAN_THUAN_DONG.new_ward_id },
    results: found(houses.slice(0, 4)),
  },
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Bỏ Phường Tân Thuận' })).toBeVisible();
  },
};

export const UnderstoodAt320: Story = {
  globals: AT_320,
  args: {
    filters: { q: 'a'.repeat(MAX_QUERY_LENGTH) },
    results: understoodAs(
      { corrected_q: SENTENCE, guesses, loosening: { ...loosening, dropped: 'Ẫ'.repeat(60) } },
      [],
    ),
  },
  play: expectNoSidewaysScroll,
};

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
    await userEvent.click(within(sheet).getByRole('button', { name: /^Xem \d+ tin$/ }));
    await expect(args.onFiltersChange).toHaveBeenCalledWith(expect.objectContaining(filters));
    await waitFor(() => expect(page.queryByRole('dialog')).toBeNull());
  },
};

export const OneFilterInAPopover: Story = {
  globals: ON_DESKTOP,
  args: { filters: { category_id: CATEGORY.car }, results: found(cars, 412) },
  async play({ canvas, userEvent }) {
    const page = within(document.body);
    const chip = canvas.getByRole('button', { name: 'Hãng xe' });
    chip.focus();
    await userEvent.keyboard('{Enter}');
    await page.findByRole('dialog', { name: 'Lọc theo hãng' }, { timeout: 30_000 });
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(chip).toHaveFocus());

    await userEvent.keyboard('{Enter}');
    await expect(await page.findByRole('button', { name: /^Ford \(\d+\)$/ })).toBeVisible();
    await expect(page.queryByRole('group', { name: 'Hộp số' })).toBeNull();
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
