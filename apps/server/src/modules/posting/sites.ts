import {
  type FieldErrors,
  type PostingConfig,
  type PostingInput,
  takesProject,
} from '@chophien/domain';
import type { Context } from '../../platform/context';
import { findProject, findStreet } from '../place';

/** What is wrong with a posting's street and project. */
export async function checkSites(
  context: Context,
  config: PostingConfig,
  { district_id, street_id, project_id }: PostingInput,
): Promise<FieldErrors> {
  const errors: FieldErrors = {};
  if (street_id !== null && (await findStreet(context, street_id))?.district_id !== district_id) {
    errors.street_id = 'Đường này không thuộc quận, huyện đã chọn.';
  }
  if (project_id === null) return errors;

  if (!takesProject(config)) {
    errors.project_id = 'Chỉ tin bất động sản mới có dự án.';
  } else if ((await findProject(context, project_id))?.district_id !== district_id) {
    errors.project_id = 'Dự án này không thuộc quận, huyện đã chọn.';
  }
  return errors;
}
