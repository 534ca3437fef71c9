import { samplePhoto } from '@chophien/domain/samples';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, screen, waitFor, within } from 'storybook/test';
import { Container } from '../../primitives/Container/Container';
import { expectNoSidewaysScroll } from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { ON_DESKTOP, ON_PHONE } from '../../stories/viewports';
import { Gallery } from './Gallery';

const photos = (count: number) => Array.from({ length: count }, (_, index) => samplePhoto(index));

const meta = {
  title: 'Components/Gallery',
  component: Gallery,
  args: { photos: photos(5), title: 'Nhà 3 tầng ở Quận 7' },
  decorators: [
    (Story) => (
      <Container width="reading">
        <Story />
      </Container>
    ),
  ],
  parameters: guide({
    summary:
      "A listing's photos, uncropped. It can be swiped without JavaScript, and a tap opens a full-screen viewer that zooms.",
    use: ['At the top of a listing page.'],
    avoid: ['With no photo: use `PhotoPlaceholder`.'],
    keyboard: {
      'Left, Right': 'Shows the previous or next photo, and goes round at the ends.',
      '+, -': 'In the viewer, zooms in or out. The arrows then move the photo.',
      Escape: 'Closes the viewer.',
      'Home, End': 'Shows the first or last.',
    },
  }),
} satisfies Meta<typeof Gallery>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Several: Story = {};

export const One: Story = { args: { photos: photos(1) } };

export const Twenty: Story = { args: { photos: photos(20) }, play: expectNoSidewaysScroll };

export const Keyboard: Story = {
  globals: ON_DESKTOP,
  async play({ canvas, userEvent }) {
    const left = canvas.getByRole('region').getBoundingClientRect().left;
    const expectShown = (place: number) =>
      waitFor(async () => {
        await expect(canvas.getByRole('status')).toHaveTextContent(`${place}/5`);
        const photo = canvas.getByAltText(new RegExp(`^Ảnh ${place}:`));
        await expect(photo.getBoundingClientRect().left).toBeCloseTo(left, 0);
      });

    await userEvent.tab();
    await userEvent.keyboard('{ArrowRight}');
    await expectShown(2);
    await userEvent.keyboard('{Home}{ArrowLeft}');
    await expectShown(5);
    await userEvent.click(canvas.getByRole('button', { name: 'Xem ảnh 3' }));
    await expectShown(3);
    await userEvent.click(canvas.getByRole('button', { name: 'Ảnh sau' }));
    await expectShown(4);
  },
};

export const Swiped: Story = {
  globals: ON_PHONE,
  async play({ canvas }) {
    canvas.getByAltText(/^Ảnh 3:/).scrollIntoView({ block: 'nearest' });
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('3/5'));
  },
};

async function findViewer() {
  const viewer = await screen.findByRole('dialog', {}, { timeout: 10_000 });
  await waitFor(() => expect(viewer).toHaveStyle({ opacity: '1' }));
  return within(viewer);
}

export const FullScreen: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Xem ảnh lớn' }));
    const viewer = await findViewer();
    await waitFor(() => expect(viewer.getByRole('button', { name: 'Phóng to' })).toBeEnabled());
    await userEvent.keyboard('+');
    await waitFor(() => expect(viewer.getByRole('button', { name: 'Thu nhỏ' })).toBeEnabled());
  },
};

/** It comes back to the photo that was shown last, and to the button that opened it. */
export const BackFromFullScreen: Story = {
  async play({ canvas, userEvent }) {
    const opener = canvas.getByRole('button', { name: 'Xem ảnh lớn' });
    opener.focus();
    await userEvent.keyboard('{Enter}');
    const viewer = await findViewer();
    await userEvent.keyboard('{ArrowRight}');
    await viewer.findByText('2/5');

    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(canvas.getByRole('status')).toHaveTextContent('2/5'));
    await expect(screen.queryByRole('dialog')).toBeNull();
    await expect(opener).toHaveFocus();
  },
};
