import { contentDraftSchema, contentPreviewSchema } from '@chophien/domain';
import { defineCall } from '../../call';

export const previewContent = defineCall({
  service: 'cms',
  method: 'POST',
  path: '/v1/admin/preview',
  summary: 'Unsaved texts as readers would get them',
  access: 'staff',
  input: contentDraftSchema,
  output: contentPreviewSchema,
});
