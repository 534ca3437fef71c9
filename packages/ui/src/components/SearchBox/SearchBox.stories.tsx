import { CATEGORY, MAX_QUERY_LENGTH, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { guide } from '../../stories/guide';
import { SearchBox } from './SearchBox';

const meta = {
  title: 'Components/SearchBox',
  component: SearchBox,
  args: { onSearch: fn() },
  parameters: guide({
    summary: 'Searches listings by keyword. It is a real form, which works without JavaScript.',
    use: ['In the header, and where a visitor has lost the way.'],
    avoid: ['To narrow a list of choices: use `ComboBox`.'],
    keyboard: { Enter: 'Searches, unless it ends a Telex or VNI composition.' },
  }),
} satisfies Meta<typeof SearchBox>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Scoped: Story = {
  args: { filters: { q: 'xe', spelling: 'typed', category_id: CATEGORY.motorbike } },
  async play({ args, canvas, canvasElement, userEvent }) {
    await userEvent.type(canvas.getByRole('searchbox'), '  tay ga {Enter}');
    await expect(args.onSearch).toHaveBeenCalledWith({
      q: 'xe tay ga',
      category_id: CATEGORY.motorbike,
    });

    const form = canvasElement.querySelector('form') ?? undefined;
    await expect(form).toHaveAttribute('action', PATH.search);
    await expect(new FormData(form).get('category_id')).toBe(String(CATEGORY.motorbike));
  },
};

export const Composing: Story = {
  async play({ canvas }) {
    const wouldSubmit = (isComposing: boolean) =>
      canvas.getByRole('searchbox').dispatchEvent(
        new KeyboardEvent('keydown', {
          key: 'Enter',
          isComposing,
          bubbles: true,
          cancelable: true,
        }),
      );
    await expect(wouldSubmit(true)).toBe(false);
    await expect(wouldSubmit(false)).toBe(true);
  },
};

export const TooLong: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.paste('a'.repeat(MAX_QUERY_LENGTH + 50));
    await expect(canvas.getByRole('searchbox')).toHaveValue('a'.repeat(MAX_QUERY_LENGTH));
  },
};
