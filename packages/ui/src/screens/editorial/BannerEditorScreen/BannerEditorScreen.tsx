import {
  ADMIN_PATH,
  BANNER_PAGE_NAME,
  type BannerForm,
  bannerPageSchema,
  CONTENT_TONE_NAME,
  EDITORIAL_LIMIT,
  type EditedBanner,
  invalidFields,
  PATH,
  type Photo,
  parseNumber,
} from '@chophien/domain';
import { useState } from 'react';
import { PictureField } from '../../../components/PictureField/PictureField';
import { Form } from '../../../primitives/Form/Form';
import { NumberField } from '../../../primitives/NumberField/NumberField';
import { RadioGroup } from '../../../primitives/RadioGroup/RadioGroup';
import { TextField } from '../../../primitives/TextField/TextField';
import { PromoBanner } from '../../content/PromoBanner/PromoBanner';
import { PendingSheet } from '../../staff/parts/PendingSheet';
import { EditorColumns } from '../parts/EditorColumns';
import { type EditorControls, EditorSheet, withShowing } from '../parts/EditorSheet';
import { ShowingFields } from '../parts/ShowingFields';
import { useShowing, useValues } from '../parts/useValues';

export interface BannerEditorScreenProps extends EditorControls<EditedBanner, BannerForm> {
  /** Stores a picture, or rejects with a `FailureError`. */
  onUpload: (file: File) => Promise<Photo>;
}

const TONES = ['brand', 'info', 'caution'] as const;

const STILL_UPLOADING = {
  code: 'uploading',
  message: 'Ảnh đang được tải lên. Bạn hãy chờ xong rồi lưu lại.',
};

function Editor({ banner, ...props }: BannerEditorScreenProps & { banner: EditedBanner | null }) {
  const {
    title = '',
    text = '',
    action = '',
    url = '',
    page = 'home',
    tone = 'brand',
    position = 0,
  } = banner ?? {};
  const { values, field } = useValues({
    title,
    text,
    action,
    url,
    page,
    tone,
    position: String(position),
  });
  const [showing, setShowing] = useShowing(banner);
  const [picture, setPicture] = useState(banner?.picture ?? null);
  const [isUploading, setUploading] = useState(false);

  async function save(overwrite: boolean) {
    const place = parseNumber(values.position.trim() || '0');
    if (isUploading) return STILL_UPLOADING;
    if (place === null) return invalidFields({ position: 'Thứ tự phải là một số.' });
    return withShowing(showing, (when) =>
      props.onSave(
        { ...values, ...when, position: place, photo_id: picture?.id ?? null },
        overwrite,
      ),
    );
  }

  const sketch = {
    id: 0,
    title: values.title || 'Tiêu đề',
    text: values.text || 'Lời giới thiệu',
    action: values.action || 'Chữ trên nút',
    url: PATH.home,
    tone: values.tone,
    picture,
  };
  const aside = (
    <>
      <RadioGroup
        label="Trang"
        choices={bannerPageSchema.options.map((id) => ({ id, name: BANNER_PAGE_NAME[id] }))}
        {...field('page')}
      />
      <NumberField label="Thứ tự" hint="Số nhỏ hơn được ưu tiên." {...field('position')} />
      <ShowingFields value={showing} onChange={setShowing} ends />
    </>
  );

  return (
    <EditorSheet
      title={banner ? 'Sửa biểu ngữ' : 'Biểu ngữ mới'}
      listHref={ADMIN_PATH.banners}
      onReload={props.onReload}
      onSave={save}
    >
      {(form) => (
        <Form {...form}>
          <div inert>
            <PromoBanner banner={sketch} />
          </div>
          <EditorColumns aside={aside}>
            <TextField label="Tiêu đề" limit={EDITORIAL_LIMIT.bannerTitle} {...field('title')} />
            <TextField
              label="Lời giới thiệu"
              limit={EDITORIAL_LIMIT.bannerText}
              {...field('text')}
            />
            <TextField
              label="Chữ trên nút"
              limit={EDITORIAL_LIMIT.bannerAction}
              {...field('action')}
            />
            <TextField label="Liên kết" placeholder="/nha-dat hoặc https://…" {...field('url')} />
            <RadioGroup
              label="Màu"
              variant="pills"
              choices={TONES.map((id) => ({ id, name: CONTENT_TONE_NAME[id] }))}
              {...field('tone')}
            />
            <PictureField
              label="Tệp ảnh của biểu ngữ"
              hasPicture={picture !== null}
              onBusyChange={setUploading}
              onRead={props.onUpload}
              onChange={setPicture}
            />
          </EditorColumns>
        </Form>
      )}
    </EditorSheet>
  );
}

export function BannerEditorScreen(props: BannerEditorScreenProps) {
  const { item } = props;
  if (item.status !== 'ready')
    return <PendingSheet title="Biểu ngữ" listHref={ADMIN_PATH.banners} remote={item} />;
  return <Editor {...props} banner={item.data} />;
}
