import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { BackLink } from './BackLink';

const meta = {
  title: 'Components/BackLink',
  component: BackLink,
  args: { onBack: fn() },
  parameters: guide({
    summary: 'The back arrow. Until JavaScript has loaded it is a plain link.',
    use: ['At the top left of a page on a phone.'],
    avoid: ['For the previous step of a form: use `Button`.'],
    keyboard: { Enter: 'Goes back.' },
  }),
} satisfies Meta<typeof BackLink>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(args.onBack).toHaveBeenCalledOnce();
  },
};
