import { type Choice, type Remote, takesProject } from '@chophien/domain';
import { Columns } from '../../../../primitives/Columns/Columns';
import { ComboBox } from '../../../../primitives/ComboBox/ComboBox';
import type { StepProps } from '../props';
import { StreetField } from './StreetField';

/** A list that failed is shown for its retry, and an answer stays in view so that it can be cleared. */
function worthAsking(sites: Remote<Choice[]> | undefined, chosenId: number | null) {
  const hasAny = sites?.status === 'ready' && sites.data.length > 0;
  return hasAny || sites?.status === 'error' || chosenId !== null ? sites : undefined;
}

export function SiteFields(props: StepProps) {
  const { config, values, onChange } = props;
  const canPropose = props.onProposeStreet && values.district_id !== null;
  const streets = canPropose ? props.streets : worthAsking(props.streets, values.street_id);
  const projects = takesProject(config) && worthAsking(props.projects, values.project_id);
  if (!streets && !projects) return null;

  return (
    <Columns layout="halves" gap={4}>
      {streets && <StreetField {...props} streets={streets} />}
      {projects && (
        <ComboBox
          label="Dự án"
          name="project_id"
          optional
          choices={projects}
          value={values.project_id}
          onChange={(project_id) => onChange({ project_id })}
        />
      )}
    </Columns>
  );
}
