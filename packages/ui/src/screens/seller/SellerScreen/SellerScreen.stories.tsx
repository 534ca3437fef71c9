import { CATEGORY, USER_TYPE } from '@chophien/domain';
import { SAMPLE_AGENT_BRIEF, samplePhoto, sampleSellerProfile } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import {
  expectNoSidewaysScroll,
  failed,
  favoritesOf,
  LOADING,
  ready,
} from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { SellerScreen } from './SellerScreen';

const profile = sampleSellerProfile({ limit: 6 });

const meta = {
  title: 'Screens/Seller/Seller',
  component: SellerScreen,
  tags: ['route:/nguoi-ban/:id'],
  args: { profile: ready(profile), page: 1, favorites: favoritesOf() },
  decorators: [inShell({})],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof SellerScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  args: { categoryId: CATEGORY.property },
  async play({ canvas }) {
    const hrefOf = (name: string) => canvas.getByRole('link', { name }).getAttribute('href');
    await expect(hrefOf('Tất cả (24)')).toBe('/nguoi-ban/42');
    await expect(hrefOf('Ô tô (2)')).toBe('/nguoi-ban/42?category_id=34');
    await expect(hrefOf('Trang 2')).toBe('/nguoi-ban/42?category_id=33&page=2');
  },
};

export const OfAnAgent: Story = {
  args: {
    profile: ready({ ...profile, seller: { ...profile.seller, user_type_id: USER_TYPE.agent } }),
    agency: SAMPLE_AGENT_BRIEF,
  },
};

export const Loading: Story = { args: { profile: LOADING } };

export const Empty: Story = {
  args: {
    profile: ready({
      seller: { ...profile.seller, description: '' },
      categories: [],
      items: [],
      total: 0,
    }),
  },
};

export const Failed: Story = { args: { profile: failed() } };

export const PastTheLastPage: Story = {
  args: { profile: ready({ ...profile, items: [] }), page: 9 },
};

export const AwkwardAt320: Story = {
  globals: AT_320,
  args: {
    profile: ready({
      ...profile,
      seller: {
        ...profile.seller,
        name: 'Công ty Cổ phần Đầu tư và Phát triển Bất động sản Phương Nam',
        avatar_url: samplePhoto(0).url,
        description: `Xem thêm: ${'x'.repeat(200)}`,
      },
    }),
  },
  play: expectNoSidewaysScroll,
};
