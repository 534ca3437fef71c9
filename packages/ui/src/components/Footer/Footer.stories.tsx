import { SAMPLE_FOOTER, SAMPLE_SITE_CONFIG } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { AT_320, ON_DESKTOP } from '../../stories/viewports';
import { Footer } from './Footer';

const meta = {
  title: 'Components/Footer',
  component: Footer,
  args: {
    content: SAMPLE_FOOTER,
    config: SAMPLE_SITE_CONFIG,
    theme: 'system',
    onThemeChange: fn(),
  },
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary: 'The end of every page: about the site, help, contacts and the theme.',
      use: ["In `AppShell`'s `footer` slot."],
      avoid: ['Under a form on a phone.'],
      keyboard: { Tab: 'Moves through the links, then to the theme.' },
    }),
  },
} satisfies Meta<typeof Footer>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Desktop: Story = {
  globals: ON_DESKTOP,
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('link', { name: /1900 0000/ })).toHaveAttribute(
      'href',
      'tel:19000000',
    );
    canvas.getByRole('radio', { checked: true }).focus();
    await userEvent.keyboard('{ArrowLeft}');
    await expect(args.onThemeChange).toHaveBeenCalledWith('dark');
  },
};

export const At320: Story = { globals: AT_320, play: expectNoSidewaysScroll };
