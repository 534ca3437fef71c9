import { SAMPLE_ORGANIZATION, sampleJobCards } from '@chophien/domain/samples';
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
import { OrganizationScreen } from './OrganizationScreen';

const meta = {
  title: 'Screens/Business/Organization',
  component: OrganizationScreen,
  tags: ['route:/doanh-nghiep/:tax_code'],
  args: {
    content: ready({ organization: SAMPLE_ORGANIZATION, items: sampleJobCards(4), total: 34 }),
    page: 1,
    favorites: favoritesOf(),
  },
  decorators: [inShell({})],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof OrganizationScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { name: 'Trang 2' })).toHaveAttribute(
      'href',
      '/doanh-nghiep/9900000016?org_id=7&page=2',
    );
  },
};

export const Loading: Story = { args: { content: LOADING } };

export const Failed: Story = { args: { content: failed() } };

export const Empty: Story = {
  ...AT_320,
  args: {
    content: ready({
      organization: {
        ...SAMPLE_ORGANIZATION,
        website: 'https://tuyendungcongtythucphamvadouongsenvang.example',
      },
      items: [],
      total: 0,
    }),
  },
  play: expectNoSidewaysScroll,
};
