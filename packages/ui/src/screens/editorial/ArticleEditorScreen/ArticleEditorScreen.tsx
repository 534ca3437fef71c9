import {
  ADMIN_PATH,
  type ArticleForm,
  articleUrl,
  type ContentDraft,
  type ContentPreview,
  EDITORIAL_LIMIT,
  type EditedArticle,
  type Remote,
  slugify,
} from '@chophien/domain';
import { Form } from '../../../primitives/Form/Form';
import { Heading } from '../../../primitives/Heading/Heading';
import { Stack } from '../../../primitives/Stack/Stack';
import { Text } from '../../../primitives/Text/Text';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { RichText } from '../../content/RichText/RichText';
import { PendingSheet } from '../../staff/parts/PendingSheet';
import { EditorColumns } from '../parts/EditorColumns';
import { type EditorControls, EditorSheet, withShowing } from '../parts/EditorSheet';
import { MARKDOWN_HINT, PreviewButton } from '../parts/PreviewButton';
import { ShowingFields } from '../parts/ShowingFields';
import { useShowing, useValues } from '../parts/useValues';

export interface ArticleEditorScreenProps extends EditorControls<EditedArticle, ArticleForm> {
  /** The draft that was last given to `onPreview`, as readers would get it. */
  preview: Remote<ContentPreview>;
  /** Called with what is typed when the preview opens. */
  onPreview: (draft: ContentDraft) => void;
}

function Editor({
  article,
  ...props
}: ArticleEditorScreenProps & { article: EditedArticle | null }) {
  const { title = '', summary = '', body = '', code = '' } = article ?? {};
  const { values, field } = useValues({ title, summary, body, code });
  const [showing, setShowing] = useShowing(article);

  const aside =
    article?.kind === 'policy' ? (
      <Text tone="muted">
        Chính sách luôn hiển thị và giữ nguyên đường dẫn. Khi bạn đã sửa, các bản cập nhật phần mềm
        sẽ không thay nội dung này nữa.
      </Text>
    ) : (
      <>
        <ShowingFields value={showing} onChange={setShowing} />
        <TextField
          label="Đường dẫn"
          optional
          hint={articleUrl(
            slugify(values.code || values.title).slice(0, EDITORIAL_LIMIT.code) || '…',
          )}
          {...field('code')}
        />
      </>
    );
  const tools = (
    <PreviewButton preview={props.preview} onOpen={() => props.onPreview(values)}>
      {(preview) => (
        <Stack gap={3}>
          <Heading level={2} size={1}>
            {preview.title || 'Chưa có tiêu đề'}
          </Heading>
          <Text tone="muted">{preview.summary}</Text>
          <RichText blocks={preview.blocks} />
        </Stack>
      )}
    </PreviewButton>
  );

  return (
    <EditorSheet
      title={article ? 'Sửa bài viết' : 'Bài viết mới'}
      listHref={ADMIN_PATH.news}
      tools={tools}
      onReload={props.onReload}
      onSave={(overwrite) =>
        withShowing(showing, ({ starts_at }) => props.onSave({ ...values, starts_at }, overwrite))
      }
    >
      {(form) => (
        <Form {...form}>
          <EditorColumns aside={aside}>
            <TextField label="Tiêu đề" limit={EDITORIAL_LIMIT.title} {...field('title')} />
            <TextField label="Tóm tắt" limit={EDITORIAL_LIMIT.summary} {...field('summary')} />
            <TextArea
              label="Nội dung"
              hint={MARKDOWN_HINT}
              limit={EDITORIAL_LIMIT.body}
              {...field('body')}
            />
          </EditorColumns>
        </Form>
      )}
    </EditorSheet>
  );
}

export function ArticleEditorScreen(props: ArticleEditorScreenProps) {
  const { item } = props;
  if (item.status !== 'ready')
    return <PendingSheet title="Bài viết" listHref={ADMIN_PATH.news} remote={item} />;
  return <Editor {...props} article={item.data} />;
}
