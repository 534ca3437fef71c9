import {
  ADMIN_PATH,
  type ContentDraft,
  type ContentPreview,
  EDITORIAL_LIMIT,
  type EditedNotice,
  NOTICE_PLACEMENT_NAME,
  type NoticeForm,
  noticePlacementSchema,
  type Remote,
} from '@chophien/domain';
import { useState } from 'react';
import { Form } from '../../../primitives/Form/Form';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextArea } from '../../../primitives/TextArea/TextArea';
import { TextField } from '../../../primitives/TextField/TextField';
import { NoticeCard } from '../../content/NoticeCard/NoticeCard';
import { PendingSheet } from '../../staff/parts/PendingSheet';
import { EditorColumns } from '../parts/EditorColumns';
import { type EditorControls, EditorSheet, withShowing } from '../parts/EditorSheet';
import { MARKDOWN_HINT, PreviewButton } from '../parts/PreviewButton';
import { ShowingFields } from '../parts/ShowingFields';
import { useShowing, useValues } from '../parts/useValues';

export interface NoticeEditorScreenProps extends EditorControls<EditedNotice, NoticeForm> {
  /** The draft that was last given to `onPreview`, as readers would get it. */
  preview: Remote<ContentPreview>;
  /** Called with what is typed when the preview opens. */
  onPreview: (draft: ContentDraft) => void;
}

const TONES = [
  { id: 'info', name: 'Thông tin' },
  { id: 'caution', name: 'Cảnh báo' },
] as const;

interface NoticePreviewProps {
  preview: ContentPreview;
  tone: NoticeForm['tone'];
  onDismiss: () => void;
}

function NoticePreview({ preview, tone, onDismiss }: NoticePreviewProps) {
  const [isOpen, setOpen] = useState(true);
  const data = { ...preview, tone, id: 0, has_body: preview.blocks.length > 0, published_at: '' };
  return (
    <NoticeCard
      notice={data}
      detail={isOpen ? { status: 'ready', data } : null}
      onToggle={() => setOpen(!isOpen)}
      onDismiss={onDismiss}
    />
  );
}

function Editor({ notice, ...props }: NoticeEditorScreenProps & { notice: EditedNotice | null }) {
  const {
    title = '',
    summary = '',
    body = '',
    placement = 'dashboard',
    tone = 'info',
  } = notice ?? {};
  const { values, field } = useValues({ title, summary, body, placement, tone });
  const [showing, setShowing] = useShowing(notice);

  const aside = (
    <>
      <RadioGroup
        label="Vị trí"
        hint={values.placement === 'login' && 'Trang này chỉ hiện thông báo mới nhất.'}
        choices={noticePlacementSchema.options.map((id) => ({
          id,
          name: NOTICE_PLACEMENT_NAME[id],
        }))}
        {...field('placement')}
      />
      <ShowingFields value={showing} onChange={setShowing} ends />
    </>
  );
  const tools = (
    <PreviewButton preview={props.preview} onOpen={() => props.onPreview(values)}>
      {(preview, close) => <NoticePreview preview={preview} tone={values.tone} onDismiss={close} />}
    </PreviewButton>
  );

  return (
    <EditorSheet
      title={notice ? 'Sửa thông báo' : 'Thông báo mới'}
      listHref={ADMIN_PATH.notices}
      tools={tools}
      onReload={props.onReload}
      onSave={(overwrite) =>
        withShowing(showing, (when) => props.onSave({ ...values, ...when }, overwrite))
      }
    >
      {(form) => (
        <Form {...form}>
          <EditorColumns aside={aside}>
            <RadioGroup label="Kiểu" variant="pills" choices={TONES} {...field('tone')} />
            <TextField label="Tiêu đề" limit={EDITORIAL_LIMIT.title} {...field('title')} />
            <TextField label="Tóm tắt" limit={EDITORIAL_LIMIT.summary} {...field('summary')} />
            <TextArea
              label="Nội dung"
              optional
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

export function NoticeEditorScreen(props: NoticeEditorScreenProps) {
  const { item } = props;
  if (item.status !== 'ready')
    return <PendingSheet title="Thông báo" listHref={ADMIN_PATH.notices} remote={item} />;
  return <Editor {...props} notice={item.data} />;
}
