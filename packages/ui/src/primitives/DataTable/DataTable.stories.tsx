import { mapRemote } from '@chophien/domain';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { EyeOff, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { expect, fn, screen } from 'storybook/test';
import {
  awkwardListings,
  expectNoSidewaysScroll,
  failed,
  LOADING,
  OFFLINE,
  ready,
} from '../../stories/fixtures';
import { guide } from '../../stories/guide';
import { LISTING_COLUMNS, LISTING_ROWS, type ListingRow } from '../../stories/tableRows';
import { AT_320, ON_DESKTOP } from '../../stories/viewports';
import { Button } from '../Button/Button';
import { ButtonLink } from '../Button/ButtonLink';
import { EmptyState } from '../EmptyState/EmptyState';
import { DataTable } from './DataTable';

const onHide = fn().mockName('hide');
const onDelete = fn().mockName('delete');

const meta: Meta<typeof DataTable<ListingRow, number, string>> = {
  title: 'Primitives/DataTable',
  component: DataTable,
  args: {
    label: 'Tin đăng của bạn',
    columns: LISTING_COLUMNS,
    rows: ready(LISTING_ROWS),
    rowKey: ({ id }) => id,
    rowName: ({ title }) => title,
    sort: { column: 'views', direction: 'descending' },
    selection: { keys: new Set(), onChange: fn(), actions: null },
    rowActions: ({ id }) => [
      { label: 'Sửa tin', icon: Pencil, href: `/dang-tin?id=${id}` },
      { label: 'Xóa tin', icon: Trash2, critical: true, onAction: () => onDelete(id) },
    ],
    empty: (
      <EmptyState
        title="Bạn chưa có tin đăng nào"
        action={<ButtonLink href="/dang-tin">Đăng tin</ButtonLink>}
      >
        Tin bạn đăng sẽ hiện ở đây, cùng số lượt xem.
      </EmptyState>
    ),
  },
  render: function Stateful(args) {
    const [sort, setSort] = useState(args.sort);
    const [keys, setKeys] = useState(args.selection?.keys ?? new Set<number>());
    const sign = sort?.direction === 'ascending' ? 1 : -1;
    const figure = (row: ListingRow) => (sort?.column === 'price' ? (row.price ?? 0) : row.views);
    const actions = (
      <Button variant="soft" icon={EyeOff} onPress={() => onHide([...keys])}>
        Ẩn tin
      </Button>
    );

    return (
      <DataTable
        {...args}
        rows={mapRemote(args.rows, (rows) =>
          rows.toSorted((a, b) => sign * (figure(a) - figure(b))),
        )}
        sort={sort}
        onSortChange={sort && setSort}
        selection={args.selection && { keys, onChange: setKeys, actions }}
      />
    );
  },
  parameters: guide({
    summary:
      'Rows of records to compare and act on: a table from 990 px, and cards below that. A column has an `id`, a `header` and a `cell`, and may be `numeric` or have a `sortFirst` direction. The caller sorts and pages, since the server holds the rows.',
    use: [
      "For transactions, invoices, members and the back office's queues.",
      'With `Pagination` under it, and `Tabs` or filter chips above it.',
    ],
    avoid: ['For listings that people browse: use `ListingList`.', 'For a trend: use `LineChart`.'],
    keyboard: {
      Tab: 'Moves through checkboxes, sortable headings, links and row menus, then to the bulk actions.',
      Space: 'Ticks a row, or all rows.',
      Enter: 'Sorts by a heading; again, in reverse.',
    },
  }),
};
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const ReadOnly: Story = {
  args: { sort: undefined, selection: undefined, rowActions: undefined },
};

export const Selected: Story = {
  args: { selection: { keys: new Set([1, 3]), onChange: fn(), actions: null } },
  async play({ canvas }) {
    await expect(canvas.getByRole('checkbox', { name: 'Chọn tất cả' })).toBePartiallyChecked();
  },
};

export const Loading: Story = { args: { rows: LOADING, loadingRows: 4 } };

export const Empty: Story = { args: { rows: ready([]) } };

export const Failed: Story = { args: { rows: failed(OFFLINE) } };

export const CardsAt320: Story = {
  args: {
    rows: ready([
      { ...awkwardListings().longest, views: 12_345_678, expires: '2026-04-14' },
      ...LISTING_ROWS.slice(2),
    ]),
  },
  globals: AT_320,
  play: expectNoSidewaysScroll,
};

export const Keyboard: Story = {
  globals: ON_DESKTOP,
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await expect(canvas.getByRole('columnheader', { name: 'Giá' })).toHaveAttribute(
      'aria-sort',
      'ascending',
    );
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getAllByRole('rowheader')[0]).toHaveTextContent('Nhà 3 tầng');

    await userEvent.keyboard('{Tab}{Tab} {Tab}{Tab}{ArrowUp}');
    await screen.findByRole('menu');
    await userEvent.keyboard('{Enter}');
    await expect(onDelete).toHaveBeenCalledWith(1);
    await expect(await canvas.findByRole('region')).toHaveTextContent('Đã chọn 1 mục');
  },
};

export const SelectAllKeepsOtherPages: Story = {
  args: { selection: { keys: new Set([99]), onChange: fn(), actions: null } },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab} ');
    await expect(canvas.getByRole('region')).toHaveTextContent('Đã chọn 5 mục');
    await userEvent.keyboard(' ');
    await userEvent.click(canvas.getByRole('button', { name: 'Ẩn tin' }));
    await expect(onHide).toHaveBeenCalledWith([99]);
  },
};
