import { APARTMENT_TYPE, CATEGORY } from '@chophien/domain';
import {
  sampleHousePrices,
  sampleLatestProjects,
  samplePropertyHome,
} from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import {
  DIRECTORY,
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { PropertyHomeScreen } from './PropertyHomeScreen';

const home = samplePropertyHome();
const projects = sampleLatestProjects();

const meta = {
  title: 'Screens/Property/PropertyHome',
  component: PropertyHomeScreen,
  tags: ['route:/nha-dat'],
  args: {
    view: { deal: 'sale', city_id: 79, district_id: 778 },
    home: ready(home),
    projects: ready(projects),
    prices: ready(sampleHousePrices()),
    directory: DIRECTORY,
    favorites: favoritesOf(),
    onViewChange: fn(),
    onSearch: fn(),
  },
  decorators: [inShell({ mobile: 'title' })],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PropertyHomeScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const RentAt320: Story = {
  args: {
    view: { deal: 'rent', city_id: 79, district_id: 769, property_type: APARTMENT_TYPE.rent },
    home: ready({ ...samplePropertyHome('rent'), total_is_exact: false }),
    prices: ready(sampleHousePrices(769, 'rent')),
  },
  globals: AT_320,
  async play({ args, canvas, userEvent }) {
    await userEvent.type(
      canvas.getByLabelText('Tìm nhà đất cho thuê', { selector: 'input' }),
      'gác{Enter}',
    );
    await expect(args.onSearch).toHaveBeenCalledWith({
      category_id: CATEGORY.propertyRent,
      q: 'gác',
    });
    await expectNoSidewaysScroll();
  },
};

export const DistrictWithTooFewListings: Story = {
  args: {
    view: { deal: 'sale', city_id: 79, district_id: 783 },
    prices: ready({ ...sampleHousePrices(783), series: [] }),
  },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByText('Huyện Củ Chi chưa có đủ tin đăng để tính giá.')).toBeVisible();
    await userEvent.selectOptions(canvas.getByLabelText('Tỉnh, thành phố'), 'Hà Nội');
    await expect(args.onViewChange).toHaveBeenCalledWith({ deal: 'sale', city_id: 1 });
  },
};

export const Loading: Story = {
  args: { view: { deal: 'sale' }, home: LOADING, projects: LOADING, prices: LOADING },
};

export const Empty: Story = {
  args: {
    view: { deal: 'sale' },
    home: ready({
      total: 0,
      total_is_exact: true,
      kinds: home.kinds.map((kind) => ({ ...kind, total: 0 })),
      cities: [],
      districts: [],
      latest: [],
    }),
    projects: ready(
      projects.map((each) => ({ ...each, total: 0, sale_price_per_m2: null, monthly_rent: null })),
    ),
    prices: null,
  },
};

export const Failed: Story = { args: { home: failed(), projects: failed(), prices: failed() } };
