import { CATEGORY_TREE } from '@chophien/domain/catalog';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../../stories/fixtures';
import { inShell } from '../../../stories/inShell';
import { AT_320 } from '../../../stories/viewports';
import { NotFoundScreen } from './NotFoundScreen';

const meta = {
  title: 'Screens/Site/NotFound',
  component: NotFoundScreen,
  args: { categories: CATEGORY_TREE, onSearch: fn() },
  decorators: [inShell()],
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof NotFoundScreen>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Page: Story = { tags: ['route:*'] };

export const ListingGone: Story = { tags: ['route:/tin/:slug'], args: { missing: 'listing' } };

export const SearchingAt320: Story = {
  tags: ['route:*'],
  globals: AT_320,
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox', { name: 'Tìm tin khác' }), 'tủ lạnh{Enter}');
    await expect(args.onSearch).toHaveBeenCalledWith({ q: 'tủ lạnh' });
    await expectNoSidewaysScroll();
  },
};
