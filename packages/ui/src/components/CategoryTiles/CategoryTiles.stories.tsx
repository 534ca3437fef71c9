import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { sampleHome } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320 } from '../../stories/viewports';
import { CategoryTiles } from './CategoryTiles';

const meta = {
  title: 'Components/CategoryTiles',
  component: CategoryTiles,
  args: { categories: CATEGORY_TREE },
  parameters: guide({
    summary: 'The root categories as pictures that lead to their results.',
    use: ['Where a visitor starts, or has lost the way.'],
    avoid: ['To pick a category in a form.'],
    keyboard: { Tab: 'Moves from tile to tile.' },
  }),
} satisfies Meta<typeof CategoryTiles>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithTotals: Story = { args: { totals: sampleHome().categories } };

export const Loading: Story = { args: { totals: 'loading' } };

export const At320: Story = {
  globals: AT_320,
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Nhà đất' })).toHaveFocus();
    await expect(document.activeElement).toHaveAttribute('href', '/bat-dong-san');
    await expectNoSidewaysScroll();
  },
};
