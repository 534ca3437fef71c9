import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { ThemeSwitch } from './ThemeSwitch';

const meta = {
  title: 'Components/ThemeSwitch',
  component: ThemeSwitch,
  args: { value: 'system', onChange: fn() },
  parameters: guide({
    summary: "Picks the light theme, the dark one, or the device's.",
    use: ['In the footer and on the account page.'],
    avoid: ['For other choices: use `Segments`.'],
    keyboard: { Arrows: 'Choose the next or previous theme.' },
  }),
} satisfies Meta<typeof ThemeSwitch>;
export default meta;

type Story = StoryObj<typeof meta>;

export const System: Story = {
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expect(args.onChange).toHaveBeenCalledWith('light');
  },
};

export const Dark: Story = { args: { value: 'dark' } };
