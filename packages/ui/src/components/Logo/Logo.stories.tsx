import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { guide } from '../../stories/guide';
import { Logo } from './Logo';

const meta = {
  title: 'Components/Logo',
  component: Logo,
  parameters: guide({
    summary: "The site's mark and name, which lead to the home page.",
    use: ['In the header and footer.'],
    avoid: ["As a page's heading."],
    keyboard: { Enter: 'Opens the home page.' },
  }),
} satisfies Meta<typeof Logo>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Chợ Phiên' })).toHaveFocus();
  },
};

export const Renamed: Story = { args: { name: 'Chợ Quê' } };
