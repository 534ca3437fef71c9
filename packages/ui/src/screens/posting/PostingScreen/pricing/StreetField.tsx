import { type Choice, mapRemote, type PostingValues, type Remote } from '@chophien/domain';
import { Plus } from 'lucide-react';
import { use, useState } from 'react';
import { Button } from '../../../../primitives/Button/Button';
import { ComboBox } from '../../../../primitives/ComboBox/ComboBox';
import { FormErrorsContext } from '../../../../primitives/Form/formErrors';
import { Inline } from '../../../../primitives/Inline/Inline';
import { Stack } from '../../../../primitives/Stack/Stack';
import { TextField } from '../../../../primitives/TextField/TextField';
import type { StepProps } from '../props';
import { TextDialog } from '../TextDialog';

/** The district's list, which lacks a street that staff have yet to approve. */
function withOwn(listed: Choice[], { own_street }: PostingValues): Choice[] {
  const isMissing = own_street && !listed.some(({ id }) => id === own_street.id);
  return isMissing ? [own_street, ...listed] : listed;
}

export function StreetField(props: StepProps & { streets: Remote<Choice[]> }) {
  const { streets, values, onChange, onProposeStreet } = props;
  const { markEdited } = use(FormErrorsContext);
  const [proposing, setProposing] = useState(false);

  return (
    <Stack gap={2}>
      <ComboBox
        label="Đường, phố"
        name="street_id"
        optional
        choices={mapRemote(streets, (listed) => withOwn(listed, values))}
        value={values.street_id}
        onChange={(street_id) => onChange({ street_id })}
      />
      {onProposeStreet && (
        <Inline gap={2}>
          <Button variant="soft" icon={Plus} onPress={() => setProposing(true)}>
            Thêm đường còn thiếu
          </Button>
        </Inline>
      )}
      {onProposeStreet && proposing && (
        <TextDialog
          title="Thêm đường còn thiếu"
          action="Thêm đường"
          onSubmit={(name) => onProposeStreet(name).then(() => markEdited('street_id'))}
          onClose={() => setProposing(false)}
          field={(typed) => (
            <TextField
              {...typed}
              label="Tên đường"
              name="name"
              placeholder="Ví dụ: Bùi Văn Ba"
              hint="Không ghi số nhà. Tin của bạn dùng được ngay; tên đường vào danh sách chung sau khi được duyệt."
              autoComplete="off"
              autoFocus
            />
          )}
        />
      )}
    </Stack>
  );
}
