import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Breadcrumb } from './Breadcrumb';

const meta = {
  title: 'Primitives/Breadcrumb',
  component: Breadcrumb,
  args: {
    items: [
      { label: 'Trang chủ', url: '/' },
      { label: 'Bất động sản', url: '/bat-dong-san' },
    ],
    current: 'Mua bán nhà đất',
  },
  parameters: guide({
    summary: 'Shows where a page sits, and leads to the pages above it.',
    use: ['Above the heading of a result or listing page, on a desktop.'],
    avoid: ['For the steps of a form: use `Stepper`.'],
    keyboard: { Tab: 'Moves from link to link.' },
  }),
} satisfies Meta<typeof Breadcrumb>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Trail: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Bất động sản' })).toHaveFocus();
    await expect(canvas.getByRole('listitem', { current: 'page' })).toHaveTextContent('Mua bán');
  },
};
