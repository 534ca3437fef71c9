import { CATEGORY, MAX_QUERY_LENGTH, PATH } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fireEvent, fn } from 'storybook/test';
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
    keyboard: {
      Enter: 'Searches for the marked row or the typed words, unless it ends a Telex composition.',
      '↓ ↑': 'Opens the list and moves through it.',
      Delete: 'Forgets the marked recent search.',
      Escape: 'Closes the list and keeps the words.',
    },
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

const VIOS = { category_id: CATEGORY.car, q: 'toyota vios' };

const suggestions = {
  recent: ['xe tay ga dưới 30 triệu', 'Toyota Camry', 'phòng trọ Quận 7'],
  answer: {
    q: 'toyo',
    items: [
      { label: 'toyota vios', scope: 'Ô tô', filters: VIOS },
      { label: 'toyota fortuner máy dầu', filters: { q: 'toyota fortuner máy dầu' } },
    ],
  },
  onType: fn(),
  onRemember: fn(),
  onForget: fn(),
};

const FIRST_LOAD = { timeout: 30_000 };

export const RecentSearches: Story = {
  args: { suggestions },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await canvas.findByRole('listbox', {}, FIRST_LOAD);
    await userEvent.keyboard('{ArrowDown}{ArrowDown}{Delete}');
    await expect(suggestions.onForget).toHaveBeenCalledWith(['Toyota Camry']);
    await userEvent.keyboard('{Escape}');
    await expect(canvas.getByRole('combobox')).toHaveAttribute('aria-expanded', 'false');
    await userEvent.keyboard('{ArrowUp}');
    await expect(canvas.getByRole('option', { selected: true })).toHaveTextContent('Xóa lịch sử');
  },
};

export const Suggesting: Story = {
  args: { suggestions, filters: { city_id: 1 } },
  async play({ args, canvas, userEvent }) {
    const field = canvas.getByRole('combobox');
    await userEvent.type(field, 'toyo');
    await canvas.findByRole('option', { name: /toyota vios/ }, FIRST_LOAD);

    await fireEvent.keyDown(field, { key: 'ArrowDown', isComposing: true });
    await expect(field).not.toHaveAttribute('aria-activedescendant');

    await userEvent.keyboard('{ArrowDown}{ArrowDown}{Enter}');
    await expect(args.onSearch).toHaveBeenCalledOnce();
    await expect(args.onSearch).toHaveBeenCalledWith({ ...VIOS, city_id: 1 });
    await expect(suggestions.onRemember).toHaveBeenCalledWith('toyota vios');

    // The answer is for other words now, so only the recent search that fits is left.
    await userEvent.keyboard('{Control>}a{/Control}toy');
    await expect(canvas.getAllByRole('option')).toHaveLength(1);
    await userEvent.keyboard('o{ArrowDown}');
  },
};
