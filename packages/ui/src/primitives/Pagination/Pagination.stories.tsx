import { PAGING } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320, ON_DESKTOP, ON_PHONE } from '../../stories/viewports';
import { Pagination } from './Pagination';

const meta = {
  title: 'Primitives/Pagination',
  component: Pagination,
  args: {
    page: 1,
    pageCount: 21,
    boundary: PAGING.listingBoundary,
    hrefOf: (page: number) => `/tim-kiem?page=${page}`,
  },
  parameters: guide({
    summary: 'Links to the pages of a list, with dots for those left out.',
    use: ['Under a list that has an address for each page.'],
    avoid: ['For the steps of a form: use `Stepper`.'],
    keyboard: { Tab: 'Moves from link to link.', Enter: 'Opens that page.' },
  }),
} satisfies Meta<typeof Pagination>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Desktop: Story = {
  globals: ON_DESKTOP,
  async play({ canvas, userEvent }) {
    await expect(canvas.getByRole('list')).toHaveTextContent('123456789…21');
    await userEvent.tab();
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveFocus();
    await expect(canvas.getByRole('link', { name: 'Trang sau' })).toHaveAttribute(
      'href',
      '/tim-kiem?page=2',
    );
  },
};

export const Phone: Story = {
  globals: ON_PHONE,
  args: { page: 10 },
  async play({ canvas }) {
    await expect(canvas.getByRole('list')).toHaveTextContent('1…91011…21');
    await expectNoSidewaysScroll();
  },
};

export const LastPageAt320: Story = {
  globals: AT_320,
  args: { page: 501, pageCount: 501 },
  play: expectNoSidewaysScroll,
};
