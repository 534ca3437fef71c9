import {
  type FieldErrors,
  type PostingConfig,
  type PostingInput,
  takesProject,
} from '@chophien/domain';
import type { Caller, RequestContext } from '../../platform/http/handler';
import type { ListingRow } from '../listing';
import { findProject, findStreet, mayUseStreet } from '../place';

/** What is wrong with a posting's street and project. */
export async function checkSites(
  context: RequestContext<Caller>,
  config: PostingConfig,
  { district_id, street_id, project_id }: PostingInput,
  edited?: ListingRow,
): Promise<FieldErrors> {
  const errors: FieldErrors = {};
  if (street_id !== null) {
    const street = await findStreet(context, street_id);
    const isOpen =
      street_id === edited?.street_id || (await mayUseStreet(context, context.user.id, street_id));
    if (!street || !isOpen) {
      errors.street_id = 'Đường này không có trong danh sách. Bạn hãy chọn lại hoặc để trống.';
    } else if (street.district_id !== district_id) {
      errors.street_id = 'Đường này không thuộc quận, huyện đã chọn.';
    }
  }
  if (project_id === null) return errors;

  if (!takesProject(config)) {
    errors.project_id = 'Chỉ tin bất động sản mới có dự án.';
  } else if ((await findProject(context, project_id))?.district_id !== district_id) {
    errors.project_id = 'Dự án này không thuộc quận, huyện đã chọn.';
  }
  return errors;
}
