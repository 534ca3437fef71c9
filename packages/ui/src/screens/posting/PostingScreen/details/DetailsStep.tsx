import { LISTING_LIMITS } from '@chophien/domain';
import { PhotoUploader } from '../../../../components/PhotoUploader/PhotoUploader';
import { Columns } from '../../../../primitives/Columns/Columns';
import { TextArea } from '../../../../primitives/TextArea/TextArea';
import { TextField } from '../../../../primitives/TextField/TextField';
import { categoryName } from '../categoryName';
import { ToCheck } from '../paste/ToCheck';
import type { StepProps } from '../props';
import { StepCard } from '../StepCard';
import { AttributeField } from './AttributeField';

export function DetailsStep(props: StepProps) {
  const { config, values, toCheck, onChange } = props;

  return (
    <>
      <StepCard title={categoryName(props)}>
        <PhotoUploader
          label="Hình ảnh"
          name="images"
          optional={!config.photo_required}
          hint="Ảnh đầu tiên là ảnh bìa của tin."
          photos={props.photos}
          onAdd={props.onAddPhotos}
          onRetry={props.onRetryPhoto}
          onRemove={props.onRemovePhoto}
          onMove={props.onMovePhoto}
        />
        <ToCheck name="title" marks={toCheck}>
          <TextField
            label="Tiêu đề"
            name="title"
            hint={`Ví dụ: ${config.title_example}`}
            autoComplete="off"
            limit={LISTING_LIMITS.title}
            value={values.title}
            onChange={(title) => onChange({ title })}
          />
        </ToCheck>
      </StepCard>
      {config.fields.length > 0 && (
        <StepCard title="Thông tin chi tiết">
          <Columns layout="halves" gap={4}>
            {config.fields.map((field) => (
              <ToCheck key={field.key} name={`attributes.${field.key}`} marks={toCheck}>
                <AttributeField
                  field={field}
                  fields={config.fields}
                  attributes={values.attributes}
                  models={props.models}
                  onChange={(attributes) => onChange({ attributes })}
                />
              </ToCheck>
            ))}
          </Columns>
        </StepCard>
      )}
      <StepCard title="Giới thiệu thêm">
        <ToCheck name="body" marks={toCheck}>
          <TextArea
            label="Mô tả"
            name="body"
            hint={config.body_hint}
            limit={LISTING_LIMITS.body}
            value={values.body}
            onChange={(body) => onChange({ body })}
          />
        </ToCheck>
        <TextField
          label="Video YouTube"
          name="video_url"
          type="url"
          optional
          placeholder="Dán đường dẫn video"
          autoComplete="off"
          value={values.video_url}
          onChange={(video_url) => onChange({ video_url })}
        />
      </StepCard>
    </>
  );
}
