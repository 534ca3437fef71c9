import {
  ADMIN_PATH,
  type CollectionForm,
  collectionUrl,
  EDITORIAL_LIMIT,
  type EditedCollection,
  type ListingBrief,
  type Remote,
} from '@chophien/domain';
import { Minus, Plus } from 'lucide-react';
import { useState } from 'react';
import { Section } from '../../../components/Section/Section';
import { Button } from '../../../primitives/Button/Button';
import { Card } from '../../../primitives/Card/Card';
import { Columns } from '../../../primitives/Columns/Columns';
import { DataTable, type TableColumn } from '../../../primitives/DataTable/DataTable';
import { Form } from '../../../primitives/Form/Form';
import { Link } from '../../../primitives/Link/Link';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextField } from '../../../primitives/TextField/TextField';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden';
import { BRIEF_STATE, BRIEF_TITLE } from '../../staff/parts/listingColumns';
import { PendingSheet } from '../../staff/parts/PendingSheet';
import { SearchForm } from '../../staff/parts/SearchForm';
import { type EditorControls, EditorSheet } from '../parts/EditorSheet';

export interface CollectionEditorScreenProps
  extends EditorControls<EditedCollection, CollectionForm> {
  /** The words or addresses by which listings were last looked for. */
  query: string;
  /** The live listings that `query` finds. */
  candidates: Remote<readonly ListingBrief[]>;
  /** Called with a new query. */
  onSearch: (query: string) => void;
}

const ROWS = { rowKey: ({ id }: ListingBrief) => id, rowName: ({ title }: ListingBrief) => title };

function toggleColumn(
  chosen: ListingBrief[],
  onChange: (chosen: ListingBrief[]) => void,
): TableColumn<ListingBrief> {
  return {
    id: 'toggle',
    header: 'Thao tác',
    numeric: true,
    cell(listing) {
      const others = chosen.filter(({ id }) => id !== listing.id);
      const isIn = others.length < chosen.length;
      return (
        <Button
          variant={isIn ? 'plain' : 'soft'}
          icon={isIn ? Minus : Plus}
          onPress={() => onChange(isIn ? others : [listing, ...chosen])}
        >
          {isIn ? 'Bỏ' : 'Thêm'}
          <VisuallyHidden>{` ${listing.title}`}</VisuallyHidden>
        </Button>
      );
    },
  };
}

function Editor({
  collection,
  ...props
}: CollectionEditorScreenProps & { collection: EditedCollection | null }) {
  const [title, setTitle] = useState(collection?.title ?? '');
  const [chosen, setChosen] = useState(collection?.listings ?? []);
  const toggle = toggleColumn(chosen, setChosen);
  const hint = collection && (
    <Link href={collectionUrl(collection.id)} newTab>
      Xem trang của bộ sưu tập
    </Link>
  );

  return (
    <EditorSheet
      title={collection ? 'Sửa bộ sưu tập' : 'Bộ sưu tập mới'}
      listHref={ADMIN_PATH.collections}
      onReload={props.onReload}
      onSave={(overwrite) =>
        props.onSave({ title, listing_ids: chosen.map(({ id }) => id) }, overwrite)
      }
    >
      {(form) => (
        <>
          <Card>
            <Form {...form}>
              <TextField
                label="Tên bộ sưu tập"
                name="title"
                hint={hint}
                limit={EDITORIAL_LIMIT.collectionTitle}
                value={title}
                onChange={setTitle}
              />
            </Form>
          </Card>
          <Columns layout="halves" gap={4}>
            <Stack gap={3}>
              <SearchForm
                label="Tìm tin để thêm"
                placeholder="Từ khóa, hoặc dán địa chỉ của tin"
                query={props.query}
                onSearch={props.onSearch}
              />
              {props.query && (
                <DataTable
                  {...ROWS}
                  label="Tin tìm thấy"
                  columns={[BRIEF_TITLE, toggle]}
                  rows={props.candidates}
                  empty={<Text tone="muted">Không có tin đang hiển thị nào khớp.</Text>}
                />
              )}
            </Stack>
            <Section
              title={`Đã chọn ${chosen.length}/${EDITORIAL_LIMIT.collectionSize} tin`}
              size="small"
            >
              <DataTable
                {...ROWS}
                label="Tin đã chọn"
                columns={[BRIEF_TITLE, BRIEF_STATE, toggle]}
                rows={{ status: 'ready', data: chosen }}
                empty={<Text tone="muted">Chưa có tin nào. Bạn hãy tìm tin rồi nhấn Thêm.</Text>}
              />
            </Section>
          </Columns>
        </>
      )}
    </EditorSheet>
  );
}

export function CollectionEditorScreen(props: CollectionEditorScreenProps) {
  const { item } = props;
  if (item.status !== 'ready')
    return <PendingSheet title="Bộ sưu tập" listHref={ADMIN_PATH.collections} remote={item} />;
  return <Editor {...props} collection={item.data} />;
}
