import { CATEGORY_TREE } from '@chophien/domain/catalog';
import { SAMPLE_FOOTER, SAMPLE_SITE_CONFIG } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { Container } from '../../primitives/Container/Container';
import { Heading } from '../../primitives/Heading/Heading';
import { guide } from '../../stories/guide';
import { ON_DESKTOP, ON_PHONE } from '../../stories/viewports';
import { Footer } from '../Footer/Footer';
import { Header } from '../Header/Header';
import { TabBar } from '../TabBar/TabBar';
import { AppShell } from './AppShell';

const meta = {
  title: 'Components/AppShell',
  component: AppShell,
  args: {
    header: <Header config={SAMPLE_SITE_CONFIG} categories={CATEGORY_TREE} account="guest" />,
    footer: (
      <Footer
        content={SAMPLE_FOOTER}
        config={SAMPLE_SITE_CONFIG}
        theme="system"
        onThemeChange={fn()}
      />
    ),
    tabBar: <TabBar />,
    children: (
      <Container padded>
        <Heading level={1}>Nội dung trang</Heading>
      </Container>
    ),
  },
  parameters: {
    layout: 'fullscreen',
    ...guide({
      summary:
        "The frame of a page. Its flags are the route's layout configuration, applied by CSS.",
      use: ['Once, around every screen.'],
      avoid: ['Inside a screen.'],
      keyboard: { 'Tab, Enter': 'The first stop skips to the main content.' },
    }),
  },
} satisfies Meta<typeof AppShell>;
export default meta;

type Story = StoryObj<typeof meta>;

export const SkipLink: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('main')).toHaveFocus();
  },
};

export const PhoneWithoutHeader: Story = {
  globals: ON_PHONE,
  args: { mobileHeader: false, desktopFooter: false },
  async play({ canvas }) {
    await expect(canvas.queryByRole('banner')).toBeNull();
    await expect(canvas.getByRole('contentinfo')).toBeVisible();
  },
};

export const DesktopWithoutFooter: Story = {
  globals: ON_DESKTOP,
  args: { mobileHeader: false, desktopFooter: false },
  async play({ canvas }) {
    await expect(canvas.getByRole('banner')).toBeVisible();
    await expect(canvas.queryByRole('contentinfo')).toBeNull();
    await expect(canvas.queryByRole('navigation', { name: 'Điều hướng chính' })).toBeNull();
  },
};

export const NoBackground: Story = { args: { background: false } };
